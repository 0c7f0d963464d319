// Touches every place of the open game's position where a finger would, and returns the faults.
(box, start, node) => {
    const page = box.ownerDocument, faults = [], { nodes, words } = start;
    const moves = nodes[node][1].filter((_, at) => at % 2).map((word) => words[word]);
    const find = (part, key) => box.querySelector(`.stage [data-part="${part}"] [data-key="${key}"]`);
    const targets = [...box.querySelectorAll(".stage .frame:first-child [data-key]")];
    for (const [part, key] of targets.map((it) => [+it.closest("[data-part]").dataset.part, it.dataset.key])) {
        const place = key.split(":")[0];
        const there = moves.filter(([, own, , ways]) => own === part && ways.some((way) => way.split(" ").some((it) => it.split(":")[0] === place)));
        const target = find(part, key), line = target.querySelector("path");
        const { x, y, width, height } = (target.querySelector(".base, .cell, circle") ?? target).getBoundingClientRect();
        const along = (share) => line.getPointAtLength(share * line.getTotalLength()).matrixTransform(line.getScreenCTM());
        // Another edge may cross an edge's middle.
        const points = line ? [0.5, 0.4, 0.6].map(along) : [{ x: x + width / 2, y: y + height / 2 }];
        const hit = points.map((it) => page.elementFromPoint(it.x, it.y)).find((it) => it?.closest("[data-key]") === target);
        if (!hit) {
            if (there.length) faults.push(`${part}/${key} cannot be touched`);
            continue;
        }
        hit.dispatchEvent(new MouseEvent("click", { bubbles: true }));

        const exact = there.filter(([, , , ways]) => ways.includes(key));
        const chosen = box.querySelector(".moves [aria-pressed=true]")?.textContent;
        const offered = chosen ? [...box.querySelectorAll("[data-act^=move]")].map((it) => it.textContent) : [];
        const isAmong = (moves) => (text) => moves.some((move) => move[0] === text);
        const isRight = there.length
            ? chosen && offered.every(isAmong(there)) && exact.every(([text]) => offered.includes(text)) && find(part, place).matches(".chosen")
            : !chosen;
        if (!isRight) faults.push(`${part}/${key} gives ${JSON.stringify(offered)}`);
        box.querySelector("[data-act=all]")?.click();
        if (box.querySelector(".stage .chosen")) faults.push(`${part}/${key} stays marked`);
    }
    return faults;
}
