// Saves the reader's progress to a file and loads it again, from the front page and the course.
"use strict";

(function () {
    if (site.page !== "" && site.page !== "docs/course") return;
    const { element } = site;
    const LARGEST_FILE = 1_000_000;
    const news = element("span", { role: "status" }, progress.caveat);
    const chooser = element("input", { type: "file", accept: ".json,application/json", hidden: true });

    function save() {
        const href = `data:application/json,${encodeURIComponent(progress.storedText() + "\n")}`;
        element("a", { href, download: "combinatorial-games-progress.json" }).click();
    }

    // Unlike `file.text()`, this also reads the UTF-16 that some editors save.
    const textOf = (file) => new Promise((resolve, reject) => {
        const reader = new FileReader();
        reader.onload = () => resolve(reader.result);
        reader.onerror = () => reject(new Error("cannot be read"));
        reader.readAsText(file);
    });

    // Returns a line for the reader.
    async function load(file) {
        let keys;
        try {
            if (file.size > LARGEST_FILE) throw new Error("is too large to be a progress file");
            keys = progress.parse(await textOf(file)).done;
        } catch (error) {
            return `Nothing was changed: ${file.name} ${error.message}.`;
        }
        try {
            const before = progress.done().length;
            progress.add(keys);
            const count = progress.done().length - before;
            return `Loaded ${count} new ${count === 1 ? "tick" : "ticks"}. ${progress.caveat}`;
        } catch (error) {
            return error.message;
        }
    }

    chooser.onchange = async () => {
        const [file] = chooser.files;
        if (file) news.textContent = await load(file);
        // Otherwise choosing the same file again would be no change.
        chooser.value = "";
    };
    document.querySelector("main").append(element(
        "section",
        { className: "progress-file" },
        element("h2", { id: "your-progress" }, "Your progress"),
        element("p", {}, "Each chapter and problem ends with a button that marks it as done. The ticks stay in " +
            "this browser. A file takes them to another, where loading it adds to the ticks that are there."),
        element(
            "p",
            { className: "actions" },
            element("button", { onclick: save }, "Save to a file"),
            element("button", { onclick: () => chooser.click() }, "Load a file"),
            chooser,
            news,
        ),
    ));
})();
