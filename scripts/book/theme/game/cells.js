// Draws the pictures that are made of boxes: heaps, rows and grids.
// `keyed(key, classes)` gives the attributes of whatever can be touched.

const TALLEST_HEAP = 40;
const stonesIn = ({ text }) => (text <= TALLEST_HEAP ? +text : 0);

// `ghosts(at)` is how many stones a heap has just lost.
function drawHeaps({ places }, keyed, ghosts) {
    return make("div", { class: "heaps" }, places.map((place, at) => {
        const count = stonesIn(place);
        const stones = range(0, count).map((height) => make("i", keyed(`${at}:${count - height}`, ["stone", place.mark])));
        return make("div", keyed(`${at}`, ["heap"]),
            make("div", { class: "stones" }, stones, range(0, ghosts(at)).map(() => make("i", { class: "ghost" }))),
            make("b", { class: "base" }, place.text),
            make("small", {}, place.label));
    }));
}

function drawCells({ places }, keyed) {
    return places.map(({ text, mark, label }, at) => text === "" ? make("div", {}) : make("div", keyed(`${at}`, ["place"]),
        make("b", { class: `cell ${mark ?? ""}` }, text !== "." && text),
        label && make("small", {}, label)));
}

const drawRow = (picture, keyed) => make("div", { class: "row" }, drawCells(picture, keyed));

function drawGrid(picture, keyed) {
    const { width, rows, columns } = picture;
    const cells = drawCells(picture, keyed);
    const name = (text) => make("small", { class: "axis" }, text);
    const line = (title, items) => [rows.length > 0 && name(title), ...items];
    const heading = columns.length > 0 && line("", range(0, width).map((at) => name(columns[at])));
    const lines = range(0, cells.length / width).map((at) => line(rows[at], cells.slice(at * width, (at + 1) * width)));
    const style = `grid-template-columns: ${rows.length ? "auto" : ""} repeat(${width}, minmax(min-content, 2.7em))`;
    return make("div", { class: "grid", style }, heading, ...lines);
}
