/** @file The only way in which the console makes elements. A string always becomes text, never markup. */

/** @typedef {Node | string | number | null | undefined | false | Children} Child */
/** @typedef {{[index: number]: Child, length: number}} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/** Controls, and the marks that reorder text, with which "exe.txt" can pass for "txt.exe". */
const DECEPTIVE = /[^\P{Cc}\t\n\r]|[\u202a-\u202e\u2066-\u2069]/gu;

/** @param {string} character */
export const spellOut = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** @param {Node} parent @param {Child} child */
function append(parent, child) {
  if (child instanceof Node) parent.appendChild(child);
  else if (Array.isArray(child)) child.forEach((each) => append(parent, each));
  else if (child || child === 0) parent.appendChild(new Text(String(child).replace(DECEPTIVE, spellOut)));
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  append(element, children);
  return element;
}

/**
 * An attribute whose value is a function is a listener: {onclick: …}.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces an element's children. @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren();
  append(parent, children);
}

/** @param {Child[]} children */
export const stack = (...children) => el("div", {class: "stack"}, children);

/** @param {Child[]} children */
export const tight = (...children) => el("div", {class: "stack tight"}, children);

/** @param {Child[]} children */
export const row = (...children) => el("div", {class: "row"}, children);

/** @param {Child} left @param {Child} right */
export const apart = (left, right) => el("div", {class: "row apart"}, left, right);

/** @param {Child[]} children */
export const soft = (...children) => el("span", {class: "soft small"}, children);

/** @param {Child[]} children */
export const code = (...children) => el("code", {}, children);

/** Somebody's own words, with their line breaks. @param {Child[]} children */
export const prose = (...children) => el("p", {class: "prose"}, children);
