/** @file Exchanges a token for a session. The address stays, so a link leads where it should after signing in. */
import {el} from "../dom.js";
import {field, form, input} from "../forms.js";
import {signIn} from "../session.js";
import {card, errorNotice} from "../widgets.js";

/** @param {() => Promise<void>} proceed @param {unknown} refusal */
export function signInPage(proceed, refusal) {
  const token = field("Token", input({name: "token", type: "password", required: true}),
    "A project's manager or an admin gave you this. The browser does not keep it.");

  return [
    Boolean(refusal) && errorNotice("You are not signed in", refusal),
    card(null, [el("h1", {}, "Sign in"), form(token, "Sign in", (values) => signIn(values.token ?? "").then(proceed))]),
  ];
}
