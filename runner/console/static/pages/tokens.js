/** @file An actor's tokens: issuing, listing and revoking. */
/** @import {Actor, Token, View} from "../types.js" */
/** @import {Columns} from "../widgets.js" */
import {list, path, pick, post, remove} from "../api.js";
import {code, el, soft} from "../dom.js";
import {count, time} from "../format.js";
import {ask, button, field, select, showSecret} from "../forms.js";
import {actorLink, link} from "../links.js";
import {pagedTable} from "../loaders.js";
import {badge, card, heading, rowFacts} from "../widgets.js";

const LIFETIME_DAYS = [1, 7, 30, 90, 365];

/** @param {string} usual The days that are chosen at first. */
export function expiryField(usual) {
  /** @type {[string, string][]} */
  const lifetimes = LIFETIME_DAYS.map((days) => [String(days), `In ${count(days, "day")}`]);

  return field("Token expires", select({name: "days"}, [...lifetimes, ["", "Never"]], usual));
}

export const lifetime = (/** @type {string} */ days) => days ? {expires_in_seconds: Number(days) * 86400} : {};

/** @param {Token} token */
function tokenState(token) {
  if (token.revoked_at) return badge("bad", "Revoked");
  return token.expires_at && new Date(token.expires_at) <= new Date()
    ? badge("neutral", "Expired") : badge("good", "Valid");
}

/** @type {Columns<Token>} */
const TOKEN = {
  State: tokenState,
  Issued: (token) => time(token.created_at),
  Expires: (token) => time(token.expires_at) ?? soft("Never"),
};

/** @param {View} view @param {string} name @param {Token} token @param {string} style */
const revokeButton = (view, name, token, style) => !token.revoked_at && button("Revoke", () => ask("Revoke this token",
  el("p", {}, "It stops working at once, and every browser that signed in with it is signed out."), "Revoke",
  () => remove(path`/actors/${name}/tokens/${token.id}`).then(view.reload)), style);

/** @param {View} view @param {Actor} actor */
export async function tokensCard(view, {name}) {
  const target = path`/actors/${name}/tokens`;
  const issue = () => ask(`New token for ${name}`, expiryField("90"), "Issue token", async ({days}) => {
    showSecret(`Token for ${name}`, (await post(target, lifetime(days))).token);
    view.reload();
  });

  return card("Tokens", await pagedTable(target, {}, {
    "Id": ({id}) => link(target + path`/${id}`, code(id)),
    ...TOKEN,
    "": (token) => revokeButton(view, name, token, "quiet"),
  }, "This actor has no token."), button("New token", issue));
}

/** @param {View} view */
export async function tokenPage(view) {
  const {name, id} = view.params;
  /** @type {Token} */
  const token = pick(await list(path`/actors/${name}/tokens`), (each) => each.id === id, `token ${id} of ${name}`);

  return [
    heading("Token", {crumbs: [link("/actors", "Actors"), actorLink(name)], about: id,
      actions: revokeButton(view, name, token, "danger")}),
    card(null, rowFacts(token, {...TOKEN, Revoked: (each) => time(each.revoked_at)})),
  ];
}
