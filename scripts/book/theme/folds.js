// Opens the folds that a reader expects to find open.
"use strict";

(function () {
    // Browsers forget open folds on Back. A fresh visit still finds them closed.
    const folds = [...document.querySelectorAll("main details")];
    const key = `folds ${site.page}`;
    if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") {
        JSON.parse(sessionStorage.getItem(key) ?? "[]").forEach((isOpen, at) => {
            if (isOpen) folds[at]?.setAttribute("open", "");
        });
    }
    addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(folds.map((fold) => fold.open))));

    // Not every browser opens the fold that a link leads into.
    function reveal() {
        const target = document.querySelector(":target");
        const closed = folds.filter((fold) => !fold.open && fold.contains(target));
        closed.forEach((fold) => (fold.open = true));
        if (closed.length) target.scrollIntoView();
    }
    addEventListener("hashchange", reveal);
    addEventListener("load", reveal);
})();
