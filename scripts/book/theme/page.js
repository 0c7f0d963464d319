// What the site's other scripts share.
"use strict";

// A page goes by a key, such as "docs/theory/nim" or "problems/p2197", which is the same on every host
// and with or without ".html" or "index.html".
const site = {
    keyOfPath: (path) => path.replace(/\.(html|md)$/, "").replace(/(^|\/)index$|\/$/, ""),

    // Null for a link to another site, or to a place within a page.
    keyOfLink(link) {
        const root = new URL(path_to_root || ".", location.href).href;
        if (!link.href.startsWith(root) || link.hash) return null;
        return site.keyOfPath(decodeURIComponent(link.href.slice(root.length)));
    },

    get page() {
        return site.keyOfPath(document.querySelector("meta[name=page]").content.replaceAll("\\", "/"));
    },

    element(tag, properties, ...children) {
        const element = Object.assign(document.createElement(tag), properties);
        element.append(...children);
        return element;
    },
};
