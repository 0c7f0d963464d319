// Playing by keyboard.

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function listenForKeys(table, isUnderWay) {
    table.addEventListener("keydown", (event) => {
        // A key that is held down would play move after move.
        if (event.repeat && event.key === "Enter") event.preventDefault();
        if (!ARROWS[event.key] || event.altKey || event.metaKey || event.target.matches("select")) return;
        const buttons = [...table.querySelectorAll(".moves button, .tools button")];
        buttons.at((buttons.indexOf(event.target) + ARROWS[event.key]) % buttons.length).focus();
        event.preventDefault();
    });
    // A finger's target must not move, so only a key brings the whole table into view.
    table.addEventListener("keyup", ({ key }) => {
        if (ARROWS[key] || key === "Tab" || key === "Enter") table.scrollIntoView({ block: "nearest" });
    });

    // mdBook listens on the document, and turns the page on an arrow.
    document.body.addEventListener("keydown", (event) => {
        const { top, bottom } = table.getBoundingClientRect();
        const isInPlay = table.contains(event.target) || (isUnderWay() && bottom > 0 && top < innerHeight);
        if (ARROWS[event.key] && isInPlay && !event.target.matches("input")) event.stopPropagation();
    });
}
