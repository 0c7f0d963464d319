// Finds and orders the results of a search, among the entries that src/site/search.rs writes. The book
// is small, so this looks through all the text, which also finds 威佐夫 and the 1585G in cf1585g.
// Lessons come first. A problem's id, title or address finds only problems, unless a heading has it.
"use strict";

const ranking = (function () {
    // Ignores case, accents and full width, and keeps each character's offset.
    const fold = (text) => text.replace(/[À-ž！-～]/g, (c) => c.normalize("NFKD")[0]).toLowerCase();
    // A power keeps its sign, or 10^9 would be part of the id cf1099f.
    const lettersOnly = (text) => text.replace(/[^\p{L}\p{N}^]/gu, "");
    const wordsOf = (query) => fold(query).match(/\p{Script=Han}+|[^\s\p{Script=Han}]+/gu) ?? [];

    const prepare = (entry) => ({
        ...entry,
        foldedTitle: fold(entry.title),
        foldedText: fold(entry.text),
        foldedTrail: fold(`${entry.page || entry.id} ${entry.title}`),
    });

    // Whether the query begins the problem's title or address, is part of its id, or holds its id.
    function mayMean({ id, foldedTitle, address }, words) {
        const plain = (text) => lettersOnly(text.replace(/^(https?:\/\/)?(www\.)?/, ""));
        const phrase = plain(words.join(""));
        const plainAddress = plain(fold(address || id));
        const names = [plainAddress, foldedTitle, ...foldedTitle.split(/[:()\]]/)].map(plain);
        // Codeforces' addresses have no "cf", and end in 1498/F or 1498/problem/F.
        const whole = new RegExp(`(?<!\\d)(${plain(id).replace(/^cf(?=\d)/, "")}|${plainAddress})(?!\\d)`);
        // One or two letters, such as those of "C++" or "n % 3", are part of too many names.
        return phrase.length > 2 && (plain(id).includes(phrase) || names.some((name) => name.startsWith(phrase)) ||
            words.some((word) => /\d{3}/.test(word) && id.includes(word)) ||
            [phrase.replace(/(?<=\d)problem/, ""), ...words.map(plain)].some((it) => whole.test(it)));
    }

    // A page named by the query comes first, then a heading, then the text. Being merely on a
    // matching page is not enough, or one page's sections would fill the list.
    function score(entry, words, isMeant) {
        const { kind, foldedTitle, foldedText, foldedTrail } = entry;
        // Every practice problem has the same text.
        const own = (word) => foldedTitle.includes(word) || (kind !== "practice" && foldedText.includes(word));
        const phrase = lettersOnly(words.join(""));
        const namesPage = !entry.page && phrase.length > 2 && lettersOnly(foldedTrail).includes(phrase);
        const matches = words.some(own) && words.every((word) => own(word) || foldedTrail.includes(word));
        if (!namesPage && !matches && !isMeant) return 0;

        const inTitle = words.filter((word) => foldedTitle.includes(word)).length;
        const mentions = foldedText.split(words.join(" ")).length - 1;
        const closeness = namesPage ? 100 + 100 * phrase.length / foldedTrail.length : 0;
        // A word of a problem's title, such as "mex", must not outrank the lesson on it.
        const weight = entry.id && !isMeant ? 0.1 : 1;
        const total = 1 + weight * closeness + 10 * inTitle + Math.min(mentions, 5);
        if (kind === "practice") return isMeant ? total / 10 + 40 : total / 10;
        return kind === "lesson" || isMeant ? total + 50 : total;
    }

    // The best first.
    function find(entries, words) {
        // "Staircase Nim" is a problem's title too, but whoever types a heading wants its lesson.
        const phrase = words.join(" ");
        const isHeading = !/\d/.test(phrase) &&
            entries.some((it) => ["lesson", "manual"].includes(it.kind) && it.foldedTitle.includes(phrase));
        const meant = isHeading ? [] : entries.filter((entry) => entry.id && mayMean(entry, words));
        // Even the manual's examples give problems away, but it also says what each judge takes.
        const solved = meant.filter((entry) => entry.kind === "problem");
        const isJudge = solved.some((problem) => problem.foldedTitle.split(" ")[0] === phrase);
        const spoils = (it) => solved.length && !it.id && (it.kind !== "manual" || !isJudge);
        return entries
            .filter((entry) => !spoils(entry))
            .map((entry) => ({ entry, score: score(entry, words, meant.includes(entry)) }))
            .filter(({ score }) => score > 0)
            .sort((a, b) => b.score - a.score)
            .map(({ entry }) => entry);
    }

    return { fold, wordsOf, prepare, find };
})();
