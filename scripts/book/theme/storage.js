// A browser may refuse storage, and mdBook's scripts then stop halfway. This runs before them, and
// puts a stand-in in its place, which lasts as long as the page.
"use strict";

for (const name of ["localStorage", "sessionStorage"]) {
    const items = new Map();
    try {
        const storage = window[name];
        // A full storage can still be read.
        Object.keys(storage).forEach((key) => items.set(key, storage.getItem(key)));
        storage.getItem("probe");
        storage.setItem("probe", "");
        storage.removeItem("probe");
    } catch {
        putStandIn(name, items);
    }
}

function putStandIn(name, items) {
    const value = {
        isStandIn: true,
        getItem: (key) => items.get(key) ?? null,
        setItem: (key, text) => void items.set(key, String(text)),
        removeItem: (key) => void items.delete(key),
    };
    Object.defineProperty(window, name, { value, configurable: true });
}
