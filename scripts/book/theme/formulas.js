// Marks each formula that is wider than its place, so that site.css can show that it scrolls.
"use strict";

(function () {
    const observer = new ResizeObserver((changes) => {
        for (const { target } of changes) {
            const scrolls = getComputedStyle(target).overflowX === "auto" && target.scrollWidth > target.clientWidth + 1;
            // The mark brings a scroll bar, and an observer may not change a size itself.
            if (scrolls !== target.classList.contains("scrolls")) setTimeout(() => target.classList.toggle("scrolls", scrolls));
        }
    });
    document.querySelectorAll("main math").forEach((formula) => observer.observe(formula));
})();
