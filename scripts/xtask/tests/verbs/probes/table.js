// Opens the page's game, and gives what a test needs to play it. It is null if there is none.
async (page) => {
    const box = page.querySelector("main > .game");
    if (!box) return null;
    const find = (act) => box.querySelector(`[data-act="${act}"]`);
    const press = (...acts) => acts.forEach((act) => find(act).click());
    const text = (selector) => box.querySelector(selector)?.textContent;
    find("open")?.click();
    while (!box.game) await new Promise((later) => setTimeout(later, 10));

    function chooseStart(index) {
        const list = box.querySelector("select");
        list.selectedIndex = index;
        list.dispatchEvent(new Event("change"));
    }

    // Plays to the end, each time with the move that `choose` selects.
    function finish(choose) {
        for (let moves = 0; !box.querySelector(".ending") && moves < 100; moves++) {
            choose();
            press("play");
        }
        return box.querySelector(".ending");
    }

    const chooseLast = () => [...box.querySelectorAll("[data-act^=move]")].at(-1).click();
    const chooseSample = (name) => chooseStart(box.game.starts.findIndex((it) => it.sample === name));
    return { box, find, press, text, chooseStart, chooseSample, finish, chooseLast };
}
