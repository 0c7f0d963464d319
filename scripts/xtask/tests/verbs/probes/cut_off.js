// The text of the first thing that a reader cannot see whole with every fold open, or null.
(page) => {
    const folds = page.querySelectorAll("details:not([open])"), main = page.querySelector("main");
    folds.forEach((fold) => (fold.open = true));
    const box = (it) => it.getBoundingClientRect(), edge = box(main).right + 4;
    const sticksOut = (it) => box(it).right > edge;
    const scrolls = (it) => it !== main &&
        (/auto|scroll/.test(getComputedStyle(it).overflowX) && !sticksOut(it) || scrolls(it.parentElement));
    const cut = [...main.querySelectorAll("*")].filter((it) => sticksOut(it) && !scrolls(it));
    cut.push(...[...main.querySelectorAll("table math")].filter((it) => getComputedStyle(it).overflowX !== "visible"));
    cut.push(...[...main.querySelectorAll("pre:has(.clip-button)")].filter((it) => {
        const [button, code] = [".clip-button", "code"].map((part) => box(it.querySelector(part)));
        return button.left < code.right && button.bottom > code.top;
    }));
    folds.forEach((fold) => (fold.open = false));
    return cut[0]?.textContent ?? null;
}
