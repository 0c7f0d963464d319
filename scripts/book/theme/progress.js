// The pages that the reader has marked as done, kept in the browser. docs/studying.md has the format.
"use strict";

const progress = (function () {
    const SITE = "combinatorial-games";
    const FORMAT = 1;
    const KEY = `${SITE}-progress`;
    const EMPTY = { site: SITE, format: FORMAT, done: [] };
    const listeners = [];

    class NewerFormat extends Error {}

    // Throws the end of a sentence on what is wrong with the text.
    function parse(text) {
        let record;
        try {
            record = JSON.parse(text);
        } catch {
            throw new Error("is damaged, or is no progress file");
        }
        if (record?.site !== SITE) throw new Error("is no progress file of this site");
        const { format, done } = record;
        if (Number.isInteger(format) && format > FORMAT) {
            throw new NewerFormat(`has format ${format}, and this site knows only format ${FORMAT}`);
        }
        const isSound = format === FORMAT && Array.isArray(done) && done.every((key) => typeof key === "string");
        if (!isSound) throw new Error("is damaged");
        return record;
    }

    const storedText = () => localStorage.getItem(KEY) ?? JSON.stringify(EMPTY, null, 2);

    // In the order in which they were marked.
    function done() {
        try {
            return parse(storedText()).done;
        } catch {
            return [];
        }
    }

    // Starts from what is stored, as another tab may have added to it. Throws a message for the reader.
    function change(edit) {
        let record = EMPTY;
        try {
            record = parse(storedText());
        } catch (error) {
            if (error instanceof NewerFormat) {
                throw new Error(`Nothing was changed: the progress in this browser ${error.message}.`);
            }
            store(`${KEY}-damaged`, storedText());
        }
        store(KEY, JSON.stringify({ ...record, done: [...new Set(edit(record.done))] }, null, 2));
        announce();
    }

    function store(key, text) {
        try {
            localStorage.setItem(key, text);
        } catch {
            throw new Error("Nothing was changed: this browser has no room left for the site.");
        }
    }

    const announce = () => listeners.forEach((listener) => listener(done()));
    addEventListener("storage", (event) => [KEY, null].includes(event.key) && announce());
    addEventListener("pageshow", (event) => event.persisted && announce());

    return {
        done,
        parse,
        storedText,
        add: (keys) => change((done) => [...done, ...keys]),
        remove: (key) => change((done) => done.filter((other) => other !== key)),
        caveat: localStorage.isStandIn ? "This browser refuses storage, so ticks last only until you leave this page." : "",

        // Calls `listener` with the pages that are done, now and after each change.
        watch(listener) {
            listeners.push(listener);
            listener(done());
        },
    };
})();
