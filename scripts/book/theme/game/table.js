// The table that a game is played at. Its frames and buttons stay where they are, and only their content changes.

const LONGEST_NAME = 60;

class Table {
    constructor(game, startName) {
        const kept = recall();
        this.game = game;
        // Each start has its own match, so looking at another loses nothing.
        this.matches = game.starts.map((start) => resume(new Match(game, start), kept));
        const option = (start, at) => {
            const shown = start.shown.trim().replace(/\n/g, " / ");
            return make("option", {}, `${startName(start, at)}: ${shown.slice(0, LONGEST_NAME)}${shown.length > LONGEST_NAME ? "…" : ""}`);
        };
        this.starts = make("select", { "aria-label": "Start", onchange: () => this.reset() }, game.starts.map(option));
        this.starts.selectedIndex = Math.max(0, game.starts.findIndex((it) => startId(it) === kept?.current));
        this.status = make("p", { class: "status", "aria-live": "polite" });
        this.stage = make("div", { class: "stage", onclick: (event) => this.touch(event.target) });
        this.moves = make("div", { class: "moves" });
        this.inset = make("div", { class: "inset", "aria-hidden": "true" });
        // Unlike a disabled button, an idle one keeps the focus.
        const tool = (act, text, isUsable, work, more) =>
            Object.assign(button(act, text, () => isUsable() && work(), more), { isUsable });
        this.tools = [
            tool("undo", "Undo", () => this.match.now, () => this.undo()),
            tool("again", "Restart", () => this.match.now, () => this.restart()),
            tool("hint", "Hint", () => this.isUnderWay, () => this.hint()),
            tool("play", "Play", () => this.chosen, () => this.play(), { class: "main" }),
        ];
        this.element = make("div", { class: "table", tabindex: -1 },
            make("div", { class: "starts" }, this.starts, button("another", "Next", () => this.nextStart(), { "aria-label": "Next start" })),
            this.stage, this.status, this.moves, this.inset, make("div", { class: "tools" }, this.tools));
        listenForKeys(this.element, () => this.isUnderWay);
        new ResizeObserver(() => this.fitBoards(true)).observe(this.element);
    }

    get match() {
        return this.matches[this.starts.selectedIndex];
    }

    get isUnderWay() {
        return this.match.now && !this.match.isOver;
    }

    nextStart() {
        this.starts.selectedIndex = (this.starts.selectedIndex + 1) % this.matches.length;
        this.reset();
    }

    begin(isReaders) {
        this.match.begin(isReaders);
        this.reset(true);
    }

    undo() {
        this.match.undo();
        this.reset();
    }

    restart() {
        this.match.turns = [];
        this.reset();
    }

    // Forgets what the reader has pointed at, and shows the position as it now is.
    reset(hasReplied) {
        [this.pick, this.chosen] = [null, null];
        remember(this.matches, this.match);
        this.show({ isNew: true, hasReplied });
    }

    play() {
        this.match.play(this.chosen.move);
        this.reset(true);
    }

    // `pick` holds the moves that touches have left on offer, and is null if all are.
    choose(pick, chosen, remark) {
        Object.assign(this, { pick, chosen }).show({ remark });
    }

    hint() {
        this.choose(null, withFirstWay(this.match.position.best), advice(this.match));
        this.moves.scrollTop = this.moves.querySelector("[aria-pressed=true]").offsetTop - 4;
    }

    touch(target) {
        const part = target.closest("[data-part]"), key = target.closest("[data-key]")?.dataset.key ?? "";
        if (!this.match.now) return this.show({ remark: "First choose who starts." });
        if (!this.isUnderWay) return;
        const wasPicked = this.pick?.keys.includes(key);
        const pick = part && pickAfter(this.match.position, this.pick, +part.dataset.part, key);
        this.choose(pick, pick?.offers[0], key && !pick && !wasPicked && "There is no move there.");
        this.moves.scrollTop = 0;
    }

    show({ remark, isNew, hasReplied }) {
        const focused = this.moves.contains(document.activeElement) && document.activeElement.dataset.act;
        const { scrollTop } = this.moves;
        this.status.textContent = remark || news(this.match);
        if (isNew) this.showPosition(hasReplied);
        else this.stage.children[1]?.remove();
        markChoice(this.stage.firstChild, this.chosen);
        this.showInset();
        this.moves.replaceChildren(...this.choices());
        this.tools.forEach((tool) => tool.setAttribute("aria-disabled", !tool.isUsable()));
        this.fitBoards(isNew);
        // Whoever plays by keyboard stays on their move, or goes to the first of a new position.
        const same = !isNew && this.moves.querySelector(`[data-act="${focused}"]`);
        const wasOnPlay = isNew && document.activeElement === this.tools.at(-1);
        if (focused !== false || wasOnPlay) (same || this.moves.firstElementChild).focus({ preventScroll: true });
        this.moves.scrollTop = isNew ? 0 : scrollTop;
    }

    choices() {
        const { match, pick, chosen } = this;
        const begin = (act, who, isReaders) =>
            button(act, who + asSide(match.position), () => this.begin(isReaders), { class: "main" });
        if (!match.now) return [begin("first", "I start", true), begin("second", "The computer starts", false)];
        if (match.isOver) return [ending(match)];
        const { moves } = match.position;
        const offer = (it) => {
            const isChosen = it.move === chosen?.move, press = () => (isChosen ? this.play() : this.choose(pick, it));
            return button(`move ${moves.indexOf(it.move)}`, it.move.text, press, { "aria-pressed": String(isChosen) });
        };
        if (!pick) return moves.map(withFirstWay).map(offer);
        return [...pick.offers.map(offer), button("all", "All moves", () => this.choose(null, null), { class: "quiet" })];
    }

    showPosition(hasReplied) {
        const { position, reply } = this.match;
        const isLive = (part, key) => this.isUnderWay && canPick(position, part, key);
        // Where the reply's places have gone or shifted, it shows for a moment on the position before it.
        const isInPlace = reply && keepsItsPlaces(reply.move, reply.before, position);
        const marks = isInPlace && { replied: withFirstWay(reply.move), lost: reply.before };
        const board = drawBoard(position, this.game.partName, { isLive, ...marks });
        this.stage.replaceChildren(board, ...(hasReplied && reply && !isInPlace ? [this.drawReply()] : []));
    }

    showInset() {
        const { match, chosen } = this;
        const points = chosen?.move.points ? `, for ${signed(chosen.move.points)}` : "";
        const leaves = chosen && drawBoard(readPosition(match.start, chosen.move.to), this.game.partName);
        const [caption, frame] = chosen ? [`This leaves${points}`, leaves] : match.reply ? ["Last move", this.drawReply()] : [];
        this.inset.replaceChildren(...(caption ? [make("small", {}, caption), frame] : []));
    }

    drawReply() {
        const { before, move } = this.match.reply;
        return drawBoard(before, this.game.partName, { replied: withFirstWay(move) });
    }

    fitBoards(isStageNew) {
        if (isStageNew) this.stage.querySelectorAll(".board").forEach((board) => fit(board, 1.3));
        this.inset.querySelectorAll(".board").forEach((board) => fit(board, 0.7));
    }
}
