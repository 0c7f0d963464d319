// Plays any game from its exported positions (scripts/judge/src/suite/study/plays.rs writes them).
// It knows no rules: a position lists its pictures and moves, and says which move is best.
"use strict";

(function () {
    const MOVES_SHOWN = 10;
    const TALLEST_HEAP = 40;
    const FIRST_LETTER = "#".codePointAt(0);
    const REVERSED = { win: "loss", draw: "draw", loss: "win" };
    const RANK = { loss: 0, draw: 1, win: 2 };

    function make(tag, attributes, ...children) {
        const isSvg = ["svg", "g", "path", "circle", "text"].includes(tag);
        const it = isSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
        for (const [name, value] of Object.entries(attributes)) {
            if (name === "onclick") it.onclick = value;
            else if (value !== false && value != null) it.setAttribute(name, value);
        }
        it.append(...children.flat().filter((child) => child != null && child !== false));
        return it;
    }

    const button = (act, text, onclick, more) => make("button", { "data-act": act, onclick, ...more }, text);
    const range = (from, to) => Array.from({ length: Math.max(0, to - from) }, (_, at) => from + at);

    // Pictures. What can be touched has a key: a place's index, with a stone's height after it.

    const stonesOf = (picture, text) => (picture.shape === "heaps" && text <= TALLEST_HEAP ? +text : 0);

    // The keys that differ between two pictures.
    function changes(before, after) {
        const [old, now] = [before, after].map((it) => it?.places ?? []);
        const same = (a, b) => String(a) === String(b);
        let changed = range(0, old.length).filter((at) => !same(old[at], now[at]));
        if (before.shape === "graph") {
            const degree = (it, at) => it.edges.flat().filter((end) => end === at).length;
            const twin = (at) => now.findIndex((it) => same(it, old[at]));
            changed = range(0, old.length).filter((at) => twin(at) < 0);
            if (!changed.length) changed = range(0, old.length).filter((at) => degree(before, at) !== degree(after, twin(at)));
        } else if (old.length !== now.length) {
            // Places have gone. Where equal neighbours leave it open which, all of them count.
            const count = (match) => range(0, old.length + 1).find((at) => at === old.length || !match(at));
            const head = count((at) => same(old[at], now[at]));
            const tail = count((at) => same(old.at(-1 - at), now.at(-1 - at)));
            changed = range(Math.min(head, Math.max(0, now.length - tail)), Math.max(old.length - tail, head + old.length - now.length));
        }
        return changed.flatMap((at) => {
            const [had, left] = [stonesOf(before, old[at][0]), old.length === now.length ? +now[at][0] : 0];
            return [`${at}`, ...range(left < had ? left : 0, had).map((stone) => `${at}.${stone}`)];
        });
    }

    // `touch` gives the attributes of a key's element.
    function draw(picture, touch) {
        const { places } = picture;
        const part = (tag, key, classes, more, ...children) => {
            const own = touch(key);
            return make(tag, { ...more, ...own, class: `${classes} ${own.class ?? ""}` }, ...children);
        };
        const under = (label) => label && make("small", {}, label);
        if (picture.shape === "graph") return drawGraph(picture, places, part);
        if (picture.shape === "heaps") {
            return make("div", { class: "heaps" }, places.map(([size, mark, label], at) => {
                const stones = range(0, stonesOf(picture, size)).map((stone) => part("i", `${at}.${stone}`, `stone ${mark}`, {}));
                return make("div", { class: "heap" }, make("div", { class: "stones" }, stones),
                    part("b", `${at}`, `base ${mark}`, {}, size), make("small", {}, label));
            }));
        }
        const cells = places.map(([text, mark, label], at) => make("div", { class: text === "" && "gap" },
            part("b", `${at}`, `cell ${mark}`, {}, text === "." ? "" : text), under(label)));
        const style = picture.width && `grid-template-columns: repeat(${picture.width}, minmax(0, 2.7em))`;
        return make("div", { class: picture.shape, style }, cells);
    }

    // Leaves stand side by side, and a parent over the middle of those below it.
    function drawGraph({ depths, edges }, places, part) {
        const [across, down, isLeaf] = [places.some((it) => it[2]) ? 76 : 46, 52, (at) => !(depths[at + 1] > depths[at])];
        const leavesBefore = (end) => range(0, end).filter(isLeaf).length;
        const points = depths.map((depth, at) => {
            const end = range(at + 1, depths.length).find((it) => depths[it] <= depth) ?? depths.length;
            return [((leavesBefore(at) + leavesBefore(end)) / 2) * across + 20, depth * down + 22];
        });
        const lines = edges.map(([a, b], at) => {
            const [[x, y], [u, v]] = [points[a], points[b]];
            // An edge bends if it would cross a vertex or hide another edge.
            const twins = edges.slice(0, at).filter((it) => it.includes(a) && it.includes(b)).length;
            const [dx, dy] = y === v ? [0, 34 + 14 * twins] : [28 * twins, 0];
            return make("path", { d: `M${x} ${y}Q${(x + u) / 2 + dx} ${(y + v) / 2 + dy} ${u} ${v}` });
        });
        const vertices = places.map(([text, mark, label], at) =>
            part("g", `${at}`, `vertex ${mark}`, { transform: `translate(${points[at]})` },
                make("circle", { r: 17 }), make("text", {}, text), make("text", { class: "label", x: 20, y: -10 }, label)));
        const [width, height] = [leavesBefore(depths.length) * across + 40, Math.max(...depths) * down + 52];
        return make("svg", { viewBox: `0 0 ${width} ${height}`, width }, lines, vertices);
    }

    function play(box, game) {
        // `line` has a state for each move made. In `view` is what the reader has pointed at since.
        let [startNumber, line, view] = [0, [], {}];
        const start = () => game.starts[startNumber];

        function position(number) {
            const { nodes, words } = start();
            const [spelled, pairs, best, state] = nodes[number], [outcome, lead, mover, whyOver, isEndless] = words[state];
            const pictures = spelled.map((letters) => {
                const [frame, ...places] = [...letters].map((it) => words[it.codePointAt(0) - FIRST_LETTER]);
                return { ...frame, places };
            });
            const moves = range(0, pairs.length / 2).map((at) => {
                const [text, part, points] = words[pairs[2 * at + 1]];
                return { to: pairs[2 * at], text, part, points };
            });
            return { pictures, moves, best: moves[best], outcome, lead, mover, whyOver, isEndless };
        }

        // How it ends for the reader under best play.
        function result({ number, isReaders, lead }) {
            const { outcome, lead: rest } = position(number);
            if (game.isScored) return ["loss", "draw", "win"][Math.sign(lead + (isReaders ? rest : -rest)) + 1];
            return isReaders ? outcome : REVERSED[outcome];
        }

        function touchedBy(move, here) {
            const there = position(move.to).pictures;
            const after = there.length === here.pictures.length ? there[move.part] : null;
            return changes(here.pictures[move.part], after).map((key) => `${move.part}/${key}`);
        }

        function advance(move) {
            const { isReaders, lead } = line.at(-1);
            line.push({ number: move.to, isReaders: !isReaders, lead: lead + (isReaders ? 1 : -1) * move.points, move });
        }

        // Makes the reader's move, if any, and the opponent's reply.
        function step(move) {
            if (move) advance(move);
            const reply = !line.at(-1).isReaders && position(line.at(-1).number).best;
            if (reply) advance(reply);
            update({});
        }

        function begin(isReaders) {
            line = [{ number: 0, isReaders, lead: 0 }];
            step();
        }

        function undo() {
            line.length = line.findLastIndex((it, at) => it.isReaders && at < line.length - 1) + 1;
            update({});
        }

        function hint(here) {
            const words = { win: "You can win:", draw: "You can draw:", loss: "Every move loses. To play on:" };
            update({ chosen: here.moves.indexOf(here.best), hint: `${words[result(line.at(-1))]} ${here.best.text}.` });
        }

        function ending(now, here) {
            const hasComeBefore = line.slice(0, -1).some((it) => it.isReaders && it.number === now.number);
            if (here.best && !(hasComeBefore && here.isEndless)) return null;
            const escape = game.escaper ? `: ${game.escaper} escapes for ever` : "";
            const why = here.best ? `This position has come before${escape}` : here.whyOver ? `Game over: ${here.whyOver}`
                : game.isScored ? "The game is over" : now.isReaders ? "You have no move" : "The computer has no move";
            const verdict = { win: "You win!", draw: "It is a draw.", loss: "The computer wins." }[result(now)];
            const slip = line.findIndex((it, at) => at > 0 && RANK[result(it)] < RANK[result(line[at - 1])]);
            let lesson = result(now) === "loss" ? "The start was already lost for you. Try the other side." : "";
            if (slip > 0) {
                const [before, count] = [line[slip - 1], line.slice(0, slip).filter((it) => it.isReaders).length];
                lesson = `Your move ${count} (${line[slip].move.text}) threw the ${result(before)} away; ` +
                    `“${position(before.number).best.text}” would have kept it.`;
            }
            return make("p", { class: `ending ${result(now)}`, "data-result": result(now) }, `${why}. `, make("b", {}, verdict), ` ${lesson}`);
        }

        function board({ pictures }, touch = () => ({})) {
            // A note that every part has is said once.
            const shared = pictures.every((it) => it.note === pictures[0].note) && pictures[0]?.note;
            const parts = pictures.map((picture, part) => make("div", { class: "part" },
                draw(picture, (key) => touch(`${part}/${key}`)),
                game.partName && pictures.length > 1 && make("small", {}, `${game.partName} ${part + 1}`),
                !shared && picture.note && make("small", {}, picture.note)));
            const isEmpty = !shared && pictures.every((it) => !it.places.length);
            return make("div", { class: "board" }, parts, (shared || isEmpty) && make("p", {}, shared || "Nothing is left."));
        }

        function turn(here) {
            const { picked = [], chosen, showsAll } = view;
            const touched = here.moves.map((move) => touchedBy(move, here));
            // The move that changes least comes first: touching a stone takes it and those above it.
            const fitting = (keys) => range(0, touched.length).filter((at) => keys.every((key) => touched[at].includes(key)))
                .sort((a, b) => (keys.length ? touched[a].length - touched[b].length : 0));
            function pick(key) {
                const more = picked.includes(key) ? picked.filter((it) => it !== key) : [...picked, key];
                const keys = key.includes(".") && !picked.includes(key) || !fitting(more).length ? [key] : more;
                update({ picked: keys, chosen: keys.length ? fitting(keys)[0] : undefined });
            }
            const touch = (key) => !touched.flat().includes(key) ? {} : {
                class: `live ${touched[chosen]?.includes(key) ? "changes" : ""} ${picked.includes(key) ? "picked" : ""}`,
                "data-key": key,
                onclick: () => pick(key),
            };
            const listed = fitting(picked).filter((at, order) => showsAll || order < MOVES_SHOWN || at === chosen);
            const hidden = fitting(picked).length - listed.length;
            const offer = (at) => button(`move ${at}`, here.moves[at].text,
                () => (at === chosen ? step(here.moves[at]) : update({ ...view, chosen: at })), { "aria-pressed": String(at === chosen) });
            const move = here.moves[chosen];
            return [
                board(here, touch),
                make("p", {}, view.hint ?? `Your move${here.mover ? `, as ${here.mover}` : ""}. Touch the picture, or choose:`),
                make("div", { class: "moves" }, listed.map(offer),
                    hidden > 0 && button("more", `${hidden} more…`, () => update({ ...view, showsAll: true }), { class: "quiet" }),
                    picked.length > 0 && button("all", "All moves", () => update({}), { class: "quiet" })),
                move && make("div", { class: "preview" },
                    make("div", {}, make("small", {}, `This leaves${move.points ? `, for ${move.points} points` : ""}:`), board(position(move.to))),
                    button("play", `Play: ${move.text}`, () => step(move), { class: "main" })),
            ];
        }

        function update(newView) {
            view = newView;
            const now = line.at(-1), here = position(now?.number ?? 0), end = now && ending(now, here);
            const side = here.mover ? ` as ${here.mover}` : "";
            const body = end ? [board(here), end] : now ? turn(here) : [
                board(here),
                make("p", {}, "The computer plays perfectly. Who should start, if you want to win?"),
                make("div", { class: "moves" }, button("first", `I start${side}`, () => begin(true), { class: "main" }),
                    button("second", `The computer starts${side}`, () => begin(false), { class: "main" })),
            ];
            const restart = (number) => () => { [startNumber, line] = [number % game.starts.length, []]; update({}); };
            const news = line.slice(1).slice(-2).map((it) => `${it.isReaders ? "Computer" : "You"}: ${it.move.text}.`);
            if (game.isScored && now) news.push(`Your lead: ${now.lead}.`);
            const focused = box.contains(document.activeElement) && (document.activeElement.dataset.act ?? "");
            box.querySelector(".news").textContent = news.join(" ");
            box.querySelector(".table").replaceChildren(...body.filter(Boolean), make("div", { class: "tools" },
                make("small", {}, `Position ${startNumber + 1} of ${game.starts.length}`),
                button("undo", "Undo", undo, { disabled: !now }),
                button("hint", "Hint", () => hint(here), { disabled: !now || !!end }),
                button("again", "Restart", restart(startNumber), { disabled: !now }),
                button("another", "Another position", restart(startNumber + 1))));
            // Whoever plays by keyboard stays on their button, or goes to the first move.
            const again = !/^move|^play/.test(focused) || view.chosen != null ? box.querySelector(`[data-act="${focused}"]:enabled`) : null;
            if (focused !== false) (again ?? box.querySelector(".table button:enabled")).focus({ preventScroll: true });
        }

        box.querySelector(".table").before(make("p", { class: "news", "aria-live": "polite" }));
        update({});
    }

    for (const box of document.querySelectorAll(".game[data-game]")) {
        function load() {
            const script = make("script", { src: box.dataset.game });
            script.onload = () => play(box, (box.game = script.game));
            script.onerror = () => box.querySelector(".table").replaceChildren("The game could not be loaded.");
            document.head.append(script);
        }
        const opener = button("open", "▶ Play this game", load, { class: "main" });
        opener.addEventListener("click", () => (opener.onclick = null));
        box.append(make("p", { class: "rules" }, box.dataset.rules), make("div", { class: "table" }, opener));
        // mdBook turns the page on these keys.
        box.addEventListener("keydown", (event) => {
            const way = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
            if (!way) return;
            const buttons = [...box.querySelectorAll("button:enabled")];
            buttons[buttons.indexOf(event.target) + way]?.focus();
            event.preventDefault();
            event.stopPropagation();
        });
    }
})();
