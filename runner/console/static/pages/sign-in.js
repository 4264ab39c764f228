/** @file Exchanges a token for a session. The address stays, so a link leads where it should after signing in. */
import {el} from "../dom.js";
import {button, field, form, input} from "../forms.js";
import {signIn} from "../session.js";
import {card, errorNotice, heading} from "../widgets.js";

/** @param {() => Promise<void>} proceed @param {unknown} refusal */
export function signInPage(proceed, refusal) {
  const token = field("Token", input({name: "token", type: "password", required: true}),
    "A project's manager or an admin gave you this. The browser does not keep it.");

  return [
    Boolean(refusal) && errorNotice("You are not signed in", refusal),
    card(null, [el("h1", {}, "Sign in"), form(token, "Sign in", (values) => signIn(values.token ?? "").then(proceed))]),
  ];
}

/**
 * Anyone can make a link, and so could lead a reader who is already signed in into their own account unnoticed.
 * @param {string} name @param {string} token @param {() => Promise<void>} proceed
 */
export const switchAccountPage = (name, token, proceed) => [
  heading("Switch account?"),
  card(null, form(
    el("p", {}, `You are signed in as ${name}. This link signs you in as whoever made it, so use it only if you did.`),
    "Use the link", () => signIn(token).then(proceed), button("Stay signed in", proceed))),
];
