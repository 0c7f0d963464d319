// Makes elements. Whatever a game says goes in as text, never as markup.

const SVG_TAGS = ["svg", "g", "path", "circle", "text"];

function make(tag, attributes, ...children) {
    const element = SVG_TAGS.includes(tag)
        ? document.createElementNS("http://www.w3.org/2000/svg", tag)
        : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
        if (name.startsWith("on")) element[name] = value;
        else if (value !== false && value != null) element.setAttribute(name, value);
    }
    element.append(...children.flat(2).filter(Boolean));
    return element;
}

const button = (act, text, onclick, more) => make("button", { "data-act": act, onclick, ...more }, text);
const range = (from, to) => Array.from({ length: Math.max(0, to - from) }, (_, at) => from + at);
