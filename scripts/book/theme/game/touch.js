// Finds the moves that touches on the board mean.
//
// In a picture, the key `3` is the place with that index, `3:2` its second stone from the top, and `e3`
// an edge. A way to make a move lists such keys, and there `3:2` takes in the stone above it too.

const placeOf = (key) => key.split(":")[0];
const depthOf = (key) => Number(key.split(":")[1] ?? 0);
const covers = (own, key) => placeOf(own) === placeOf(key) && (!depthOf(own) || depthOf(key) <= depthOf(own));
const sizeOf = (way) => way.reduce((sum, key) => sum + (depthOf(key) || 1), 0);
const withFirstWay = (move) => ({ move, way: move.ways[0] ?? [] });

// The moves in `part` that are at all the `keys`, each with its way. Those at the fewest places come first.
function movesAt(position, part, keys) {
    const ways = position.moves.filter((move) => move.part === part).flatMap((move) => move.ways.map((way) => ({ move, way })));
    let found = ways.filter(({ way }) => keys.every((key) => way.some((own) => covers(own, key))));
    // A stone stands for itself and those above it, so for no more stones than a move must take.
    for (const stone of keys.filter(depthOf)) {
        const depth = ({ way }) => depthOf(way.find((own) => covers(own, stone)));
        const least = Math.min(...found.map(depth).filter(Boolean));
        found = found.filter((it) => depth(it) <= least);
    }
    found.sort((a, b) => sizeOf(a.way) - sizeOf(b.way));
    return found.filter(({ move }, at) => found.findIndex((it) => it.move === move) === at);
}

// What is picked after a touch on `key`, or null if that is nothing.
// A touch narrows the `earlier` pick where it can, and a second one on the same place takes it back.
function pickAfter(position, earlier, part, key) {
    const kept = earlier?.part === part ? earlier.keys : [];
    const others = kept.filter((it) => placeOf(it) !== placeOf(key));
    // No move may reach as deep as a stone, which then stands for its heap.
    const tries = kept.includes(key) ? [others] : [[...others, key], [key], [...others, placeOf(key)], [placeOf(key)]];
    for (const keys of tries.filter((it) => it.length)) {
        const offers = movesAt(position, part, keys);
        if (offers.length) return { part, keys, offers };
    }
    // Moves that don't say where they are, in a sum, are at least in their part.
    const vague = position.moves.filter((move) => move.part === part && !move.ways.length);
    const offers = vague.map(withFirstWay);
    return offers.length && position.pictures.length > 1 && !kept.includes(key) ? { part, keys: [key], offers } : null;
}

// Whether a first touch on `key` picks anything.
function canPick({ moves, pictures }, part, key) {
    const isThere = ({ ways }) => (ways.length ? ways.some((way) => way.some((own) => placeOf(own) === placeOf(key))) : pictures.length > 1);
    return moves.some((move) => move.part === part && isThere(move));
}

// Whether a move's keys still name the same places in the position after it.
function keepsItsPlaces(move, before, after) {
    const [old, now] = [before, after].map((it) => it.pictures[move.part]);
    const frame = ({ shape, rows, columns, width, edges, places }) => String([shape, rows, columns, width, edges, places.length]);
    if (before.pictures.length !== after.pictures.length || frame(old) !== frame(now) || !move.ways.length) return false;
    const isOwn = (at) => move.ways[0].some((key) => placeOf(key) === `${at}`);
    if (now.places.some(({ text }, at) => isOwn(at) && text === "")) return false;
    // What has no labels may have been sorted anew or have closed up, as may the numbers in a grid.
    const stays = ({ text, label }, at) => isOwn(at) || text === now.places[at].text || (label && now.places[at].label);
    const canShift = ({ text }) => (old.shape === "grid" ? /\d/.test(text) : ["row", "heaps"].includes(old.shape));
    return old.places.every((place, at) => !canShift(place) || stays(place, at));
}
