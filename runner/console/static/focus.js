/** @file Keeps a reader's place while what they look at is drawn again. */
/** @import {Child} from "./dom.js" */
import {fill} from "./dom.js";

/** Names that stay the same from one drawing to the next. @param {Element} parent */
function controlsByName(parent) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  /** @type {NodeListOf<HTMLElement>} */
  const controls = parent.querySelectorAll("a, button, input, select, textarea, summary, pre");

  return new Map([...controls].map((control) => {
    const name = [control.tagName, control.getAttribute("href") ?? control.textContent].join(" ");

    seen.set(name, (seen.get(name) ?? 0) + 1);
    return [`${seen.get(name)} ${name}`, control];
  }));
}

/** Once the control in use has gone, the next Tab should start from the page, and not from the menu. */
export function rescueFocus() {
  if (document.activeElement === document.body) document.querySelector("main")?.focus({preventScroll: true});
}

/** Like `fill`, but the focus stays, and so does whatever was unfolded. @param {Element} parent
 * @param {Child} contents */
export function refill(parent, contents) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  const before = controlsByName(parent);

  fill(parent, contents);
  for (const [name, control] of controlsByName(parent)) {
    if (before.get(name)?.matches("[open] > summary")) control.parentElement?.setAttribute("open", "");
    if (before.get(name) === focused) control.focus({preventScroll: true});
  }
  if (focused) rescueFocus();
}
