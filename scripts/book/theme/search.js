// mdBook's index holds English words and matches their beginnings, so it finds neither 威佐夫 nor
// the 1585G in cf1585g. It also carries each section's whole text. The book is small, so this keeps
// mdBook's search box and looks through that text directly.
"use strict";

(function () {
    const TEASER_LEAD = 60;
    const TEASER_WORDS = 30;

    // Ignores case and accents, and keeps each character's offset.
    const fold = (text) => text.replace(/[À-ž]/g, (c) => c.normalize("NFD")[0]).toLowerCase();
    const lettersOnly = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");

    // mdBook puts the breadcrumbs into the page as HTML, but stores them as text.
    const asHtml = (text) => text.replace(/&/g, "&amp;").replace(/</g, "&lt;");

    let sections = null;

    function readSections(store) {
        const urls = window.search.doc_urls;
        const page = (ref) => urls[ref]?.split("#")[0];
        return Object.entries(store.docs).map(([ref, doc]) => {
            const body = doc.body.replace(/\s+/g, " ");
            const opensPage = page(ref) !== page(ref - 1);
            return {
                ref,
                body,
                breadcrumbs: opensPage ? doc.title || doc.breadcrumbs : doc.breadcrumbs,
                foldedBody: fold(body),
                foldedTitle: fold(doc.title),
                foldedBreadcrumbs: fold(doc.breadcrumbs),
                opensPage,
                isLinkedFile: urls[ref].startsWith("files/"),
            };
        });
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
        const total = 1 + closeness + 10 * inTitle + Math.min(mentions, 5);
        return section.isLinkedFile ? total / 1000 : total;
    }

    function teaser(section, words) {
        const found = words.map((word) => section.foldedBody.indexOf(word)).filter((at) => at >= 0);
        const lead = found.length ? Math.min(...found) - TEASER_LEAD : 0;
        const start = lead > 0 ? section.body.lastIndexOf(" ", lead) + 1 : 0;
        return section.body.slice(start).split(" ", TEASER_WORDS).join(" ");
    }

    elasticlunr.Index.prototype.search = function (query) {
        sections ??= readSections(this.documentStore);
        const words = fold(query).split(/\s+/).filter(Boolean);
        return sections
            .map((section) => ({ section, score: score(section, words) }))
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
