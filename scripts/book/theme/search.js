// mdBook's index holds English words and matches their beginnings, so it finds neither 威佐夫 nor
// the 1585G in cf1585g. It also carries each section's whole text. The book is small, so this keeps
// mdBook's search box and looks through that text directly.
"use strict";

(function () {
    const TEASER_LEAD = 60;
    const TEASER_WORDS = 30;

    // Ignores case, accents and full width, and keeps each character's offset.
    const fold = (text) => text.replace(/[À-ž！-～]/g, (c) => c.normalize("NFKD")[0]).toLowerCase();
    const lettersOnly = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

    // mdBook puts the breadcrumbs into the page as HTML, but stores them as text.
    const asHtml = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");

    let sections = null;

    function readSections(store) {
        const urls = window.search.doc_urls;
        const page = (ref) => urls[ref]?.split("#")[0];
        const sections = Object.entries(store.docs).map(([ref, doc]) => {
            const body = doc.body.replace(/\s+/g, " ");
            const opensPage = page(ref) !== page(ref - 1);
            const id = urls[ref].match(/^problems\/([^/]+)\//)?.[1];
            // The chapter above a problem would give its topic away.
            const trail = id ? doc.breadcrumbs.slice(doc.breadcrumbs.indexOf(id)) : doc.breadcrumbs;
            return {
                ref,
                body,
                id,
                breadcrumbs: opensPage ? doc.title || trail : trail,
                foldedBody: fold(body),
                foldedTitle: fold(doc.title),
                foldedBreadcrumbs: fold(trail),
                opensPage,
                isLesson: urls[ref].startsWith("docs/theory/"),
            };
        });
        // Of a problem, only the statement is searched. Source files are not searched at all.
        return sections.filter(({ ref, id, opensPage }) =>
            id ? opensPage || urls[ref].endsWith("#problem") : !urls[ref].startsWith("files/"));
    }

    // A page named by the query comes first, then a heading, then the text. Being merely on a
    // matching page is not enough, or one problem's sections would fill the list.
    function score(section, words) {
        const { foldedTitle, foldedBody, foldedBreadcrumbs, opensPage } = section;
        const own = (word) => foldedTitle.includes(word) || foldedBody.includes(word);
        const phrase = lettersOnly(words.join(""));
        const namesPage = opensPage && phrase && lettersOnly(foldedBreadcrumbs).includes(phrase);
        const matches = words.some(own) &&
            words.every((word) => own(word) || foldedBreadcrumbs.includes(word));
        if (!namesPage && !matches) return 0;

        const inTitle = words.filter((word) => foldedTitle.includes(word)).length;
        const mentions = foldedBody.split(words.join(" ")).length - 1;
        const closeness = namesPage ? 100 + 100 * phrase.length / foldedBreadcrumbs.length : 0;
        // A word of a problem's title, such as "mex", must not outrank the lesson on it.
        const weight = section.id && !namesProblem(section, words) ? 0.1 : 1;
        const total = 1 + weight * closeness + 10 * inTitle + Math.min(mentions, 5);
        return section.isLesson ? total + 50 : total;
    }

    // Whether the query is a problem's id, with or without its judge, or its title.
    function namesProblem({ id, opensPage, foldedTitle }, words) {
        const phrase = lettersOnly(words.join(""));
        const names = [id, ...foldedTitle.split(/[:()]/)].map((name) => lettersOnly(name ?? ""));
        const hasNumber = /\d{3}/.test(phrase) && names[0].endsWith(lettersOnly(words.at(-1)));
        return id && opensPage && phrase && (hasNumber || names.includes(phrase));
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
        // What another page says about a problem may give it away.
        const isForProblem = sections.some((section) => namesProblem(section, words));
        const excerpt = (section) => (isForProblem && !section.id ? "" : teaser(section, words));
        return sections
            .map((section) => ({ section, score: score(section, words) }))
            .filter(({ score }) => score > 0)
            .sort((a, b) => b.score - a.score)
            .map(({ section, score }) => ({
                ref: section.ref,
                score,
                doc: { body: excerpt(section), breadcrumbs: asHtml(section.breadcrumbs) },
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
