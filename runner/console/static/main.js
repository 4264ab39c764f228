/** @file Starts the console, draws its frame, and shows the page that the address names. */
/** @import {Child} from "./dom.js" */
import {Problem} from "./api.js";
import {el, fill} from "./dom.js";
import {action, button} from "./forms.js";
import {linkButton} from "./links.js";
import {signInPage, switchAccountPage} from "./pages/sign-in.js";
import {findPage, sections} from "./routes.js";
import {me, refresh, signIn, signOut, whenExpired} from "./session.js";
import {errorNotice, heading, loading} from "./widgets.js";

const SIGN_IN_LINK = /^#\/sign-in\/(.+)/;

const main = el("main", {class: "stack", tabindex: -1});
const rail = el("div");
const frame = el("div", {class: "frame"},
  button("Skip to content", () => main.focus(), "skip"), el("div", {class: "rail"}, rail));

let visit = new AbortController();

const brand = () =>
  el("a", {class: "brand", href: "#/"}, el("img", {src: "console/icon.svg", alt: "", width: 26}), "Checkpost");

async function leave() {
  await signOut();
  history.replaceState(null, "", "#/");
  await show();
}

/** @param {string} [current] */
function drawFrame(current) {
  const links = sections().map(({label, target}) =>
    el("a", {href: `#${target}`, "aria-current": label === current && "page"}, label));

  fill(rail, brand(), el("nav", {"aria-label": "Main"}, links),
    el("div", {class: "who small"}, el("span", {title: me?.name}, me?.name), action("Sign out", leave, "quiet")));
  main.classList.remove("alone");
  if (frame.isConnected) return;
  frame.append(main);
  fill(document.body, frame);
}

/** @param {unknown} [refusal] Why a link did not work, or a session ended. */
function showSignIn(refusal) {
  visit.abort();
  main.classList.add("alone");
  main.ariaBusy = "false";
  fill(main, brand(), signInPage(show, refusal));
  fill(document.body, main);
  document.title = "Sign in · Checkpost";
  main.querySelector("input")?.focus();
}

/** @param {unknown} error */
function failurePage(error) {
  if (error instanceof Problem && [403, 404].includes(error.status)) {
    return [heading(error.status === 404 ? "Not found" : "Not allowed"),
      errorNotice("You cannot open this page", error, linkButton("/", "Go to the start page"))];
  }
  return [heading("Something went wrong"),
    errorNotice("This page could not be loaded", error, button("Try again", show))];
}

/** The token travels in the fragment, which no server or proxy sees, and leaves the history before it is used. */
function takeLinkToken() {
  const token = SIGN_IN_LINK.exec(location.hash)?.[1];

  if (token) history.replaceState(null, "", "#/");
  return token;
}

/** @param {AbortSignal} signal @returns {Promise<Child>} */
async function load(signal) {
  const token = takeLinkToken();

  await refresh();

  const wasSignedIn = Boolean(me);
  const refusal = token && !wasSignedIn && await signIn(token).catch((error) => error);
  if (signal.aborted) return null;
  if (!me) {
    showSignIn(refusal);
    return null;
  }

  const {page, section, params, query} = findPage(location.hash.slice(1));
  drawFrame(section);
  if (token && wasSignedIn) return switchAccountPage(me.name, token, show);
  return page({params, query, signal, reload: () => signal.aborted || show()});
}

async function show() {
  const focused = document.activeElement?.id;

  visit.abort();
  visit = new AbortController();
  main.ariaBusy = "true";

  const {signal} = visit;
  const contents = await load(signal).catch(failurePage);
  if (signal.aborted) return;
  fill(main, contents);
  main.ariaBusy = "false";
  document.title = `${main.querySelector("h1")?.textContent} · Checkpost`;
  (focused && document.getElementById(focused) || main).focus({preventScroll: true});
}

addEventListener("hashchange", () => {
  show();
  fill(main, loading());
  scrollTo(0, 0);
  document.querySelectorAll("dialog").forEach((dialog) => dialog.querySelector(".secret") || dialog.close());
});

// A file that misses the drop zone would otherwise replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

whenExpired(() => showSignIn(new Error("Your session has ended. Sign in again to go on where you were.")));
fill(main, loading());
fill(document.body, main);
show();
