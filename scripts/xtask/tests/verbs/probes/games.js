// Plays each start from both sides by the hints, and once by always taking the last move offered.
// On the way it checks where the moves are, and that the table holds still.
(table, checkPlaces, checkTouches) => {
    const { box, press, text, chooseStart, finish, chooseLast } = table, { game } = box;
    const faults = new Set(checkPlaces(game));
    const controls = () => [...box.querySelectorAll("select, .starts button, .stage, .tools button")].map((it) => it.getBoundingClientRect());
    const atFirst = JSON.stringify(controls());
    if (controls().some((it) => it.top < 0 || it.bottom > box.ownerDocument.defaultView.innerHeight)) faults.add("the table is off the screen");

    function look() {
        if (JSON.stringify(controls()) !== atFirst) faults.add("a control has moved");
        const [room, board] = [".stage .room", ".stage .board"].map((it) => box.querySelector(it));
        const isCut = board.getBoundingClientRect().height > room.clientHeight + 1 || board.scrollWidth > board.clientWidth;
        if (isCut) faults.add("the board is cut off");
        const hasPlacedReply = /^Computer: (?![^.]*\b(nothing|pass|end the game)\b)/.test(text(".status"));
        if (hasPlacedReply && !box.querySelector(".stage .replied")) faults.add(`nothing marks "${text(".status")}"`);
    }

    // Laying out every position on the way would take minutes.
    function unseen(selector, work) {
        const show = (display) => box.querySelectorAll(selector).forEach((it) => (it.style.display = display));
        show("none");
        const result = work();
        show("");
        return result;
    }

    function finishUnseen(choose) {
        const ending = unseen(".table > *", () => finish(choose));
        if (JSON.stringify(controls()) !== atFirst) faults.add("a control has moved by the end");
        return ending;
    }

    const touched = [0, game.starts.findLastIndex((it) => !it.sample)];
    const starts = game.starts.map((start, number) => {
        chooseStart(number);
        const opening = box.innerText;
        const [first, second] = ["first", "second"].map((side) => {
            press(side);
            look();
            const [, moves, best] = start.nodes[0];
            if (touched.includes(number) && !box.querySelector(".ending")) {
                const touch = () => checkTouches(box, start, side === "first" ? 0 : moves[2 * best]);
                unseen(".inset, .moves", touch).forEach((it) => faults.add(it));
            }
            const ending = finishUnseen(() => press("hint"));
            press("again");
            return ending;
        });
        press(first?.dataset.result === "win" ? "first" : "second");
        const careless = finishUnseen(chooseLast)?.textContent;
        const { input, index, sample } = start, results = [first, second].map((it) => it?.dataset.result);
        return { input, index, sample, opening, results, careful: first?.textContent, careless };
    });
    const { answers, escaper, isScored } = game;
    return { answers, escaper, isScored, bytes: JSON.stringify(game).length, starts, faults: [...faults] };
}
