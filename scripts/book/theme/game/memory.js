// Keeps the page's matches for as long as the tab is open.

const MEMORY = `game ${site.page}`;
const startId = ({ input, index }) => `${index} ${input}`;

function remember(matches, current) {
    const record = ({ start, turns }) => [startId(start), {
        isReaders: turns[0].isReaders,
        moves: turns.filter((it) => it.move && !it.isReaders).map(({ move }) => [move.text, move.to]),
    }];
    const lines = Object.fromEntries(matches.filter((it) => it.now).map(record));
    try {
        sessionStorage.setItem(MEMORY, JSON.stringify({ current: startId(current.start), lines }));
    } catch {
        // A full storage must not stop the game.
    }
}

function recall() {
    try {
        return JSON.parse(sessionStorage.getItem(MEMORY));
    } catch {
        return null;
    }
}

// The site may have been built anew since, so a line is followed only while its moves are legal.
function resume(match, kept) {
    const line = kept?.lines?.[startId(match.start)];
    if (line) match.begin(line.isReaders);
    for (const [text, to] of line?.moves ?? []) {
        const move = !match.isOver && match.position.moves.find((it) => it.text === text && it.to === to);
        if (!move) break;
        match.play(move);
    }
    return match;
}
