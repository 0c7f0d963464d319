// The faults in where an exported game says that its moves are, judged by its pictures and its moves' words.
(game) => {
    const faults = new Set();
    for (const { nodes, words } of game.starts) {
        const pictures = (node) => nodes[node][0].map((letters) => [...letters].map((it) => words[it.codePointAt(0) - 35]));
        nodes.forEach(([, pairs], node) => {
            for (let at = 0; at < pairs.length; at += 2) {
                const [text, part, , ways] = words[pairs[at + 1]];
                const [before, after] = [pictures(node), pictures(pairs[at])];
                const [frame, ...old] = before[part], [, ...now] = after[part] ?? [];
                if (!ways.length && !/\b(nothing|pass|end the game)\b/.test(text)) faults.add(`"${text}" is nowhere`);
                for (const way of ways) {
                    const own = way.split(" ").map((key) => parseInt(key)).filter((it) => !isNaN(it));
                    const cell = text.match(/\((-?\d+), ?(-?\d+)\)/) ?? text.match(/row (\d+), column (\d+)/);
                    if (cell && frame.shape === "grid") {
                        const names = own.map((it) => [frame.rows[Math.floor(it / frame.width)], frame.columns[it % frame.width]]);
                        // Where the pair is (x, y), the column comes first.
                        const isNamed = names.some((it) => [`${it}`, `${it.toReversed()}`].includes(`${cell.slice(1)}`));
                        if (!isNamed) faults.add(`"${text}" is at ${names.join(" ")}`);
                    }
                    // A move that changes the picture changes one of its own places, or takes them away.
                    const changes = (it) => `${old[it]}` !== `${now[it]}`;
                    const count = (places, it) => places.filter(([text]) => text === old[it][0]).length;
                    const isFelt = own.length === old.length - now.length || own.some((it) => changes(it) || count(now, it) < count(old, it));
                    if (own.length && !/\bstay\b/.test(text) && before.length === after.length && old.some((_, it) => changes(it)) && !isFelt) {
                        faults.add(`"${text}" is at ${way}, where nothing happens`);
                    }
                }
            }
        });
    }
    return [...faults].slice(0, 5);
}
