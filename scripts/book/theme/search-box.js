// Runs the search box that mdBook draws: its keys, its list of results, and the query in the address.
"use strict";

(function () {
    const MOST_RESULTS = 50;
    const TEASER_LEAD = 60;
    const TEASER_WORDS = 30;
    const LABELS = { mistake: "False claim: ", practice: "Practice: " };

    const { element } = site;
    const [wrapper, toggle, box, results, header, list] =
        ["search-wrapper", "search-toggle", "searchbar", "searchresults-outer", "searchresults-header", "searchresults"]
            .map((name) => document.getElementById(`mdbook-${name}`));
    const isOpen = () => !wrapper.classList.contains("hidden");
    const queryInAddress = () => new URLSearchParams(location.search).get("search");
    let entries, loader;

    function loadEntries() {
        loader = element("script", { src: `${path_to_root}searchindex.js` });
        loader.onload = () => {
            entries = loader.entries.map(ranking.prepare);
            showResults();
        };
        loader.onerror = () => {
            loader = null;
            header.textContent = "The search could not be loaded. Type to try again.";
        };
        document.head.append(loader);
    }

    function teaser({ text, foldedText }, words) {
        const found = words.map((word) => foldedText.indexOf(word)).filter((at) => at >= 0);
        const lead = found.length ? Math.min(...found) - TEASER_LEAD : 0;
        const start = lead > 0 ? text.lastIndexOf(" ", lead) + 1 : 0;
        return text.slice(start).split(" ", TEASER_WORDS).join(" ");
    }

    function result(entry, words) {
        const [file, anchor] = entry.url.split("#");
        const marked = entry.kind === "practice" ? entry.id.slice("cf".length) : words.join(" ");
        const href = `${path_to_root}${file}?highlight=${encodeURIComponent(marked)}${anchor ? `#${anchor}` : ""}`;
        const label = LABELS[entry.kind] ?? (entry.page && `${entry.page} » `);
        const text = element("span", { className: "teaser" }, ...withMarks(teaser(entry, words), words, "em"));
        return element("li", {}, element("a", { href }, label, entry.title), text);
    }

    function showResults() {
        if (!loader) loadEntries();
        const query = box.value.trim(), words = ranking.wordsOf(query);
        const found = entries && query ? ranking.find(entries, words) : [];
        const count = `${found.length || "No"} search result${found.length === 1 ? "" : "s"} for '${query}'`;
        header.textContent = !entries ? "Loading…" : count + (found.length > MOST_RESULTS ? `, the first ${MOST_RESULTS}:` : "");
        list.replaceChildren(...found.slice(0, MOST_RESULTS).map((entry) => result(entry, words)));
        results.classList.toggle("hidden", !query);
    }

    function setOpen(opens) {
        wrapper.classList.toggle("hidden", !opens);
        toggle.ariaExpanded = opens;
        putInAddress(opens ? box.value.trim() : "");
        if (!opens) return;
        showResults();
        scrollTo(0, 0);
        box.focus();
        box.select();
    }

    // A new search is one step of the history, however it is then edited.
    function putInAddress(query) {
        const address = location.pathname + (query ? `?${new URLSearchParams({ search: query })}` : "");
        if (queryInAddress() !== null) history.replaceState(null, "", address);
        else if (query) history.pushState(null, "", address);
    }

    function takeFromAddress() {
        box.value = queryInAddress() ?? "";
        setOpen(box.value !== "");
    }

    function close() {
        setOpen(false);
        toggle.focus({ preventScroll: true });
    }

    toggle.addEventListener("click", () => (isOpen() ? close() : setOpen(true)));
    box.addEventListener("input", () => {
        showResults();
        putInAddress(box.value.trim());
    });
    box.form.addEventListener("submit", (event) => {
        event.preventDefault();
        list.querySelector("a")?.click();
    });
    wrapper.addEventListener("keydown", (event) => {
        const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
        if (!way || event.isComposing) return;
        const stops = [box, ...list.querySelectorAll("a")];
        stops[stops.indexOf(event.target) + way]?.focus();
        event.preventDefault();
    });
    document.addEventListener("keydown", (event) => {
        if (event.key === "Escape" && isOpen() && !event.isComposing) return close();
        // Some keyboards need Shift or AltGr for "/".
        const isShortcut = (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState("AltGraph");
        if (isShortcut || !["/", "s"].includes(event.key) || event.target.matches?.("input, select, textarea")) return;
        event.preventDefault();
        setOpen(true);
    });
    // A link within the page is a step of the history too, and leaves the search as it is.
    addEventListener("popstate", () => (queryInAddress() ?? "") !== (isOpen() ? box.value.trim() : "") && takeFromAddress());
    if (queryInAddress()) takeFromAddress();

    // mdBook asks this before it turns the page on an arrow key.
    window.search = { hasFocus: () => document.activeElement === box };
})();
