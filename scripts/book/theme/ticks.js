// Shows the reader's progress: a button on each page of the course, ticks on the links to those that
// are done, and the way to go on.
"use strict";

(function () {
    const { element, keyOfLink, page } = site;
    const LAST_READ = "combinatorial-games-last-read";
    const END = "docs/what-next";
    const isStep = (key) => /^problems\/[^/]+$|^docs\/(theory\/|mixed-set-|new-game$|common-mistakes$)/.test(key);

    const main = document.querySelector("main");
    const contents = [...document.querySelectorAll(".sidebar a[href]")];
    const steps = contents.filter((link) => isStep(keyOfLink(link)));
    const linkTo = (key) => contents.find((link) => keyOfLink(link) === key);
    const copyOf = (link) => element("a", { href: link.href }, link.textContent);

    // A tick tells only of its own page. A count beside a chapter would tell which problems are its.
    function tick(links, done) {
        for (const link of links) {
            const isDone = done.includes(keyOfLink(link));
            link.classList.toggle("done", isDone);
            link.ariaDescription = isDone ? "done" : null;
        }
    }

    function addButton() {
        const news = element("span", { role: "status" });
        const button = element("button", {}, "Mark as done");
        button.onclick = () => {
            try {
                if (button.ariaPressed === "true") progress.remove(page);
                else progress.add([page]);
                news.textContent = progress.caveat;
            } catch (error) {
                news.textContent = error.message;
            }
        };
        main.append(element("p", { className: "actions mark-done" }, button, news));
        progress.watch((done) => {
            button.ariaPressed = done.includes(page);
            button.textContent = done.includes(page) ? "✓ Done" : "Mark as done";
        });
    }

    // The first page not done after the newest tick, and the page last read if that is another.
    function wayOn(done) {
        const keys = steps.map(keyOfLink);
        const ticked = done.filter((key) => keys.includes(key));
        const left = (from) => keys.slice(from).find((key) => !done.includes(key));
        const lastRead = keys.find((key) => key === localStorage.getItem(LAST_READ) && !done.includes(key));
        const next = ticked.length ? left(keys.indexOf(ticked.at(-1))) ?? left(0) ?? END : lastRead;
        if (!next) return [];
        return [
            ticked.length ? `You have done ${ticked.length} of ${keys.length} pages. ` : "",
            ...(linkTo(next) ? [element("strong", {}, "Go on with ", copyOf(linkTo(next))), ". "] : []),
            ...(lastRead && lastRead !== next ? ["You last read ", copyOf(linkTo(lastRead)), "."] : []),
        ];
    }

    const isList = page === "docs/course" || page.startsWith("docs/mixed-set-");
    const listed = isList ? main.querySelectorAll("li a[href], a[id^=mixed-set] + strong a") : [];
    progress.watch((done) => tick([...steps, ...listed], done));

    if (linkTo(page) && isStep(page)) {
        addButton();
        localStorage.setItem(LAST_READ, page);
    }
    if (page === "" || page === "docs/course") {
        const offer = element("p", { className: "go-on" });
        main.querySelector("h1")?.after(offer);
        progress.watch((done) => offer.replaceChildren(...wayOn(done)));
    }
    // The manual is not the course's next step.
    if (page === END) document.querySelectorAll("a[rel~=next]").forEach((link) => link.remove());
})();
