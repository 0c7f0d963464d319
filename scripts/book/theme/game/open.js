// Loads a game's data when the reader asks for it, or has been playing it.

function prepare(box) {
    const name = decodeURIComponent(box.dataset.game.match(/([^/]+)\.js$/)[1]);
    const slot = make("div", { class: "slot" });
    const message = make("p", { role: "status" });
    const opener = button("open", "▶ Play this game", () => load(true), { class: "main" });
    let isLoading = false;

    function load(isAskedFor) {
        if (isLoading) return;
        [isLoading, message.textContent] = [true, "Loading the game…"];
        const script = make("script", { src: box.dataset.game });
        // A file that was cut short loads, and gives no game.
        script.onload = script.onerror = () => (script.game ? open(script.game, isAskedFor) : fail());
        document.head.append(script);
    }

    function fail() {
        [isLoading, message.textContent, opener.textContent] = [false, "The game could not be loaded.", "Try again"];
    }

    function open(game, isAskedFor) {
        // Only a problem's own page shows its samples, so any other says whose they are.
        const whose = document.querySelector("main .facts") ? "Sample" : `${name}'s sample`;
        const startName = ({ sample }, at) => sample?.replace("Sample", whose) ?? `Start ${at + 1}`;
        const table = new Table(game, startName);
        // A side game is named ID.NAME, and has no input of the judge's to be played from.
        const elsewhere = !name.includes(".") && make("small", { class: "elsewhere" },
            "For any other position, put its input in a file and run ", make("code", {}, `cargo xtask play ${name} FILE`),
            " in ", make("a", { href: `${path_to_root}workspace.html` }, "the workspace"), ".");
        slot.replaceChildren(table.element, elsewhere || "");
        table.reset();
        box.game = game;
        if (!isAskedFor) return;
        table.element.scrollIntoView({ block: "nearest" });
        table.element.focus({ preventScroll: true });
    }

    slot.append(opener, message);
    box.append(make("p", { class: "rules" }, box.dataset.rules), slot);
    if (recall()) load(false);
}

document.querySelectorAll(".game[data-game]").forEach(prepare);
