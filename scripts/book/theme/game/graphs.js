// Draws the pictures that are made of circles and lines: graphs and rings.

const RADIUS = 17;

function drawVertex({ text, mark, label }, [x, y], attributes, labelPlace) {
    return make("g", { ...attributes(["vertex", mark]), transform: `translate(${x} ${y})` },
        make("circle", { r: RADIUS }),
        make("text", {}, text !== "." && text),
        make("text", labelPlace, label));
}

// Leaves stand side by side, and a parent over the middle of those below it.
function drawGraph({ places, depths, edges }, keyed) {
    const labelWidth = 7 * Math.max(...places.map((it) => it.label.length));
    const [across, down] = [Math.max(52, 44 + labelWidth), 64];
    const leavesBefore = (end) => range(0, end).filter((at) => !(depths[at + 1] > depths[at])).length;
    const points = depths.map((depth, at) => {
        const end = range(at + 1, depths.length).find((it) => depths[it] <= depth) ?? depths.length;
        return [((leavesBefore(at) + leavesBefore(end)) / 2) * across, depth * down + 24];
    });
    const lines = edges.map(([a, b], at) => {
        const twins = edges.slice(0, at).filter((it) => String(it) === String([a, b]) || String(it) === String([b, a]));
        const d = curve(points[a], points[b], twins.length);
        return make("g", keyed(`e${at}`, ["edge"]), make("path", { d, class: "reach" }), make("path", { d }));
    });
    const vertices = places.map((place, at) =>
        drawVertex(place, points[at], (classes) => keyed(`${at}`, classes), { class: "label beside", x: 21, y: -13 }));
    const [width, height] = [leavesBefore(depths.length) * across + labelWidth / 2, Math.max(...depths) * down + 58];
    return make("svg", { width, height }, lines, vertices);
}

// An edge bends if it would cross a vertex, or hide the `twins` that join the same two.
function curve([x, y], [u, v], twins) {
    if (x === u && y === v) return `M${x} ${y}c-48 -28 -48 28 0 0`;
    const [dx, dy] = y === v ? [0, 26 + Math.abs(x - u) / 5 + 30 * twins] : [44 * twins, 0];
    return `M${x} ${y}Q${(x + u) / 2 + dx} ${(y + v) / 2 + dy} ${u} ${v}`;
}

// Clockwise from the top, with the labels outside.
function drawRing({ places }, keyed) {
    const r = Math.max(40, 6.5 * places.length);
    const labelWidth = 7 * Math.max(0, ...places.map((it) => it.label.length));
    const [centreX, centreY] = [r + RADIUS + 10 + labelWidth, r + RADIUS + 22];
    const vertices = places.map((place, at) => {
        const angle = (2 * Math.PI * at) / places.length;
        const [right, down] = [Math.sin(angle), -Math.cos(angle)];
        const outside = { class: "label", x: right * (RADIUS + 7 + 3.5 * place.label.length), y: down * (RADIUS + 12) };
        return drawVertex(place, [centreX + r * right, centreY + r * down], (classes) => keyed(`${at}`, classes), outside);
    });
    const track = places.length > 0 && make("circle", { class: "track", cx: centreX, cy: centreY, r });
    return make("svg", { width: 2 * centreX, height: 2 * centreY }, track, vertices);
}
