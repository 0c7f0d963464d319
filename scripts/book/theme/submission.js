// The button that copies the file to submit.
"use strict";

(function () {
    const box = document.querySelector(".submission");
    const download = box?.querySelector("a[download]");
    if (!download) return;
    const text = decodeURIComponent(download.href.slice(download.href.indexOf(",") + 1));
    const news = site.element("span", { role: "status" });
    const button = site.element("button", { onclick: copy }, "Copy");
    download.before(button);
    download.after(news);

    async function copy() {
        try {
            await navigator.clipboard.writeText(text);
            news.textContent = "Copied.";
        } catch {
            // Plain http has no clipboard API, and a browser may refuse it.
            news.textContent = copyTheOldWay() ? "Copied." : selectForTheReader();
        }
    }

    function copyTheOldWay() {
        const area = site.element("textarea", { value: text, readOnly: true, className: "unseen" });
        button.after(area);
        area.select();
        const isCopied = document.execCommand?.("copy");
        area.remove();
        button.focus();
        return isCopied;
    }

    function selectForTheReader() {
        box.querySelector("details").open = true;
        getSelection().selectAllChildren(box.querySelector("pre code"));
        return "The browser refused. The file is selected below, for you to copy.";
    }
})();
