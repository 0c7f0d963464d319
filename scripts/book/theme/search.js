// mdBook's index holds English words and matches their beginnings, so it finds neither 威佐夫 nor
// the 1585G in cf1585g. It also carries each section's whole text. The book is small, so this keeps
// mdBook's search box and looks through that text directly. Lessons come first, and of a problem only
// the statement is searched. A problem's id, title or address finds only problems, unless a heading has it.
"use strict";

(function () {
    const TEASER_LEAD = 60;
    const TEASER_WORDS = 30;

    // Ignores case, accents and full width, and keeps each character's offset.
    const fold = (text) => text.replace(/[À-ž！-～]/g, (c) => c.normalize("NFKD")[0]).toLowerCase();
    const lettersOnly = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

    // mdBook puts the breadcrumbs into the page as HTML, but stores them as text.
    const asHtml = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");

    let sections, problems;

    function readSections(store) {
        const urls = window.search.doc_urls;
        const page = (ref) => urls[ref]?.split("#")[0];
        const sections = Object.entries(store.docs).map(([ref, doc]) => {
            const body = doc.body.replace(/\s+/g, " ");
            const opensPage = page(ref) !== page(ref - 1);
            const id = urls[ref].match(/^problems\/([^/]+)\//)?.[1];
            // The chapter above a problem would give its topic away.
            const trail = id ? doc.breadcrumbs.slice(doc.breadcrumbs.indexOf(id)) : doc.breadcrumbs;
            const isMistake = urls[ref].startsWith("docs/common-mistakes.") && !opensPage;
            const heading = isMistake ? `False claim: ${doc.title}` : trail;
            return {
                ref,
                body,
                id,
                isMistake,
                breadcrumbs: opensPage ? doc.title || trail : heading,
                foldedBody: fold(body),
                foldedTitle: fold(doc.title),
                foldedBreadcrumbs: fold(trail),
                opensPage,
                isLesson: urls[ref].startsWith("docs/theory/"),
            };
        });
        // Of a problem, only the statement is searched. Source files are not searched at all, nor
        // is what ties a problem to its chapter or its trap.
        problems = sections.filter(({ id, opensPage }) => id && opensPage);
        return sections.filter((section) => {
            const url = urls[section.ref];
            if (section.id) return section.opensPage || url.endsWith("#problem");
            if (section.isMistake) return !problems.some((problem) => tellsOf(section, problem));
            return !/^files\/|^docs\/course\.html#part-|#(problems|more-practice)$/.test(url);
        });
    }

    // By its id, or as its heading does: "Codeforces 1498F".
    const tellsOf = ({ foldedBody }, { id, foldedTitle }) =>
        [id, foldedTitle.split(":")[0]].some((name) => foldedBody.includes(name));

    // Whether the query begins the problem's title or address, is part of its id, or holds its id.
    function mayMean({ id, foldedTitle, foldedBody }, words) {
        const plain = (text) => lettersOnly(text.replace(/^(https?:\/\/)?(www\.)?/, ""));
        const phrase = plain(words.join(""));
        const address = plain(foldedBody.match(/https?:\S+/)?.[0] ?? id);
        const names = [address, foldedTitle, ...foldedTitle.split(/[:()\]]/)].map(plain);
        // Codeforces' addresses have no "cf", and may end in 1498/problem/F.
        const whole = new RegExp(`(?<!\\d)(${plain(id).replace(/^cf(?=\d)/, "")}|${address})(?!\\d)`);
        return phrase && (plain(id).includes(phrase) || names.some((name) => name.startsWith(phrase)) ||
            words.some((word) => /\d{3}/.test(word) && id.includes(word)) ||
            [phrase.replace(/(?<=\d)problem/, ""), ...words.map(plain)].some((it) => whole.test(it)));
    }

    // A page named by the query comes first, then a heading, then the text. Being merely on a
    // matching page is not enough, or one problem's sections would fill the list.
    function score(section, words, isMeant) {
        const { foldedTitle, foldedBody, foldedBreadcrumbs, opensPage } = section;
        const own = (word) => foldedTitle.includes(word) || foldedBody.includes(word);
        const phrase = lettersOnly(words.join(""));
        const namesPage = opensPage && phrase && lettersOnly(foldedBreadcrumbs).includes(phrase);
        const matches = words.some(own) &&
            words.every((word) => own(word) || foldedBreadcrumbs.includes(word));
        if (!namesPage && !matches && !isMeant) return 0;

        const inTitle = words.filter((word) => foldedTitle.includes(word)).length;
        const mentions = foldedBody.split(words.join(" ")).length - 1;
        const closeness = namesPage ? 100 + 100 * phrase.length / foldedBreadcrumbs.length : 0;
        // A word of a problem's title, such as "mex", must not outrank the lesson on it.
        const weight = section.id && !isMeant ? 0.1 : 1;
        const total = 1 + weight * closeness + 10 * inTitle + Math.min(mentions, 5);
        return section.isLesson || isMeant ? total + 50 : total;
    }

    function teaser(section, words) {
        const found = words.map((word) => section.foldedBody.indexOf(word)).filter((at) => at >= 0);
        const lead = found.length ? Math.min(...found) - TEASER_LEAD : 0;
        const start = lead > 0 ? section.body.lastIndexOf(" ", lead) + 1 : 0;
        return section.body.slice(start).split(" ", TEASER_WORDS).join(" ");
    }

    elasticlunr.Index.prototype.search = function (query) {
        sections ??= readSections(this.documentStore);
        const words = fold(query).match(/\p{Script=Han}+|[^\s\p{Script=Han}]+/gu) ?? [];
        // "Staircase Nim" is a problem's title too, but whoever types a heading wants its lesson.
        const phrase = words.join(" ");
        const isHeading = !/\d/.test(phrase) &&
            sections.some((it) => !it.id && !it.isMistake && it.foldedTitle.includes(phrase));
        const meant = isHeading ? [] : problems.filter((problem) => mayMean(problem, words));
        // Even the manual's examples give problems away, but it also says what each judge takes.
        const isJudge = meant.some((problem) => problem.foldedTitle.split(" ")[0] === phrase);
        const spoils = (it) => meant.length && !it.id && (it.isLesson || it.isMistake || !isJudge);
        return sections
            .filter((section) => !spoils(section))
            .map((section) => ({ section, score: score(section, words, meant.includes(section)) }))
            .filter(({ score }) => score > 0)
            .sort((a, b) => b.score - a.score)
            .map(({ section, score }) => ({
                ref: section.ref,
                score,
                doc: { body: teaser(section, words), breadcrumbs: asHtml(section.breadcrumbs) },
            }));
    };

    // mdBook listens only for keys, which pasting and Chinese input methods don't always send.
    const box = document.getElementById("mdbook-searchbar");
    const searchAgain = () => box.dispatchEvent(new KeyboardEvent("keyup"));
    box.addEventListener("input", searchAgain);

    // A query in the address may have been answered before this script ran. mdBook never repeats a
    // query, so another has to come between.
    const query = box.value;
    if (query) {
        for (box.value of [query + "?", query]) searchAgain();
    }
})();

// The page that a search or a link leads to.
(function () {
    // mdBook marks every word of the query, even the "f" of "abc206 f".
    for (const mark of document.querySelectorAll("mark[data-markjs]")) {
        if (/^\w\w?$/.test(mark.textContent)) mark.replaceWith(mark.textContent);
    }
    // With the query in the address, a link within the page would reload it.
    if (location.search.startsWith("?highlight=")) {
        history.replaceState(null, "", location.pathname + location.hash);
    }

    // The course ends here, and the manual is not its next step.
    if (location.pathname.endsWith("/common-mistakes.html")) {
        document.querySelectorAll("a[rel~=next]").forEach((link) => link.remove());
    }

    // Browsers forget open folds on Back. A fresh visit still finds them closed.
    const folds = [...document.querySelectorAll("main details")];
    if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") {
        JSON.parse(sessionStorage[location.pathname] ?? "[]").forEach((isOpen, at) => {
            if (isOpen) folds[at]?.setAttribute("open", "");
        });
    }
    addEventListener("pagehide", () => {
        sessionStorage[location.pathname] = JSON.stringify(folds.map((fold) => fold.open));
    });

    // The sidebar shows a problem's chapter only to a reader who has been to that chapter.
    const chapter = document.querySelector(".sidebar .section .active")?.closest("ol").closest("li");
    const lesson = chapter?.firstElementChild.querySelector("a[href]");
    if (lesson && !sessionStorage[lesson.pathname]) {
        chapter.classList.remove("expanded");
        chapter.closest(".sidebar-scrollbox").scrollTop = 0;
    }
})();
