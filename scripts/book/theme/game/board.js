// Draws a whole position with moves marked on it, and fits it into its frame.

const DRAW = { heaps: drawHeaps, row: drawRow, grid: drawGrid, graph: drawGraph, ring: drawRing, text: () => null };

// `replied` is a move with a way to make it. `lost` is the position before a reply that has been made,
// whose stones are then shown as gone. `isLive` tells what a touch can pick.
function drawBoard({ pictures }, partName, { replied, lost, isLive } = {}) {
    // A note that every part has is said once.
    const shared = pictures.every((it) => it.note === pictures[0].note) && pictures[0]?.note;
    const parts = pictures.map((picture, part) => {
        const way = replied?.move.part === part ? replied.way : null;
        const keyed = (key, classes) => {
            const states = [way && isAt(way, key, lost) && "replied", isLive?.(part, key) && "live"];
            return { "data-key": key, class: [...classes, ...states].filter(Boolean).join(" ") };
        };
        const ghosts = (at) => {
            const taken = lost && way?.find((own) => placeOf(own) === `${at}`);
            return taken && stonesIn(lost.pictures[part].places[at]) ? depthOf(taken) : 0;
        };
        return make("div", { class: `part ${pictures.length > 1 && way?.length === 0 ? "replied" : ""}`, "data-part": part },
            DRAW[picture.shape](picture, keyed, ghosts),
            partName && pictures.length > 1 && make("small", {}, `${partName} ${part + 1}`),
            !shared && picture.note && make("small", { class: "note" }, picture.note));
    });
    const isEmpty = pictures.every((it) => !it.places.length);
    // Rules with no picture have only a note, which then is the position.
    const isText = pictures[0]?.shape === "text";
    const content = !isEmpty ? parts : make("p", {}, isText ? shared : "Nothing is left.");
    return make("div", { class: "frame" },
        make("div", { class: "room" }, make("div", { class: "board" }, content)),
        !isText && make("p", { class: "note" }, shared));
}

// Whether a way to make a move takes in `key`. Once the move is made, the stones that it took are gone.
function isAt(way, key, isMade) {
    return way.some((own) => (depthOf(key) ? depthOf(own) && !isMade && covers(own, key) : placeOf(own) === key));
}

// Moves the mark of the reader's choice, which changes no size. With no `chosen`, it takes the mark away.
function markChoice(frame, chosen) {
    frame.querySelectorAll(".chosen").forEach((it) => it.classList.remove("chosen"));
    const parts = frame.querySelectorAll(".part"), part = parts[chosen?.move.part];
    if (!part) return;
    const places = [...part.querySelectorAll("[data-key]")].filter((it) => isAt(chosen.way, it.dataset.key));
    (parts.length > 1 && !chosen.way.length ? [part] : places).forEach((it) => it.classList.add("chosen"));
}

// Shrinks a board until all of it shows: in one line if that is legible, and else in several.
function fit(board, largest) {
    const { clientWidth, clientHeight } = board.parentElement;
    const lay = (width, scale) => (board.style.cssText = `width: ${width}; transform: translate(-50%, -50%) scale(${scale})`);
    lay("max-content", 1);
    const inOneLine = Math.min(largest, clientWidth / board.offsetWidth, clientHeight / board.offsetHeight);
    let [fits, tooLarge] = [inOneLine, largest];
    if (inOneLine >= 0.65 * largest) return lay("max-content", inOneLine);
    while (tooLarge - fits > 0.04) {
        const scale = (fits + tooLarge) / 2;
        lay(`${clientWidth / scale}px`, scale);
        if (board.offsetHeight * scale <= clientHeight && board.scrollWidth <= board.clientWidth) fits = scale;
        else tooLarge = scale;
    }
    lay(fits === inOneLine ? "max-content" : `${clientWidth / fits}px`, fits);
}
