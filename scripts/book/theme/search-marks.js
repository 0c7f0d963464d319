// Marks the words of a query, in the results and on the page that a result leads to.
"use strict";

// The text as a list of strings and of `tag` elements. The "f" of "abc206 f" is not worth a mark.
function withMarks(text, words, tag) {
    const worthy = words.filter((word) => !/^[!-~]{1,2}$/.test(word));
    if (!worthy.length) return [text];
    const pattern = new RegExp(`(${worthy.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`, "i");
    return text.split(pattern).map((part, at) => (at % 2 ? site.element(tag, {}, part) : part));
}

(function () {
    const query = new URLSearchParams(location.search).get("highlight");
    if (query === null) return;
    // With the query in the address, a link within the page would reload it.
    history.replaceState(null, "", location.pathname + location.hash);

    const main = document.querySelector("main");
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((it) => !it.parentElement.closest("math, svg, button"))) {
        text.replaceWith(...withMarks(text.data, ranking.wordsOf(query), "mark"));
    }

    const unmark = () => main.querySelectorAll("mark").forEach((mark) => mark.replaceWith(mark.textContent));
    main.addEventListener("click", (event) => event.target.matches("mark:not(a *, summary *)") && unmark());
    addEventListener("keydown", (event) => event.key === "Escape" && unmark());
})();
