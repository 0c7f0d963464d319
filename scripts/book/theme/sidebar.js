// Shows the reader's place in the sidebar. mdBook finds it only by a page's whole address, and always
// opens the chapter above it. Until this has run, site.css hides a sidebar with such a chapter.
"use strict";

(function () {
    const sidebar = document.querySelector(".sidebar-scrollbox");
    const links = [...sidebar.querySelectorAll("a[href]")];
    const here = links.find((link) => site.keyOfLink(link) === site.page);
    const wasFound = here?.classList.contains("active");
    links.forEach((link) => link.classList.toggle("active", link === here));
    here?.closest("li").classList.add("expanded");

    // A problem is shown under its chapter only to a reader who has been to that chapter.
    sessionStorage.setItem(`visited ${site.page}`, "yes");
    const above = here?.closest("ol").closest("li");
    const heading = above?.firstElementChild.querySelector("a[href]");
    const key = heading ? site.keyOfLink(heading) : "";
    const isSecret = key.startsWith("docs/theory/") && !sessionStorage.getItem(`visited ${key}`) &&
        !progress.done().includes(key);
    above?.classList.toggle("expanded", !isSecret);
    if (isSecret) sidebar.scrollTop = 0;
    else if (!wasFound) here?.scrollIntoView({ block: "center" });
    sidebar.classList.add("settled");
})();
