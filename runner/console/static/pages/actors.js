/** @file Actors, their roles and their tokens. */
/** @import {Actor, Grant, Token, View} from "../types.js" */
/** @import {Columns} from "../widgets.js" */
import {get, list, path, post, remove, withQuery} from "../api.js";
import {code, el, row, soft} from "../dom.js";
import {count, time, words} from "../format.js";
import {action, ask, button, field, input, select, showSecret} from "../forms.js";
import {actorLink, go, link, linkButton, projectLink} from "../links.js";
import {pagedTable} from "../loaders.js";
import {badge, card, heading, table} from "../widgets.js";

/** @type {Record<string, string>} */
const ROLES = {
  contributor: "works on tasks assigned to them",
  manager: "runs a project's policy, tasks and reviews",
  proposer: "proposes a project's policy",
  engineer: "registers checkers and reads runs",
  admin: "manages projects, actors and tokens",
};
const GLOBAL_ROLES = ["engineer", "admin"];
const LIFETIME_DAYS = [1, 7, 30, 90, 365];

/** @type {Columns<Actor>} */
const ACTORS = {
  Name: ({name}) => actorLink(name),
  Roles: ({roles}) => row(roles.map(({role, project}) => badge("neutral", [words(role), project && ` · ${project}`]))),
  Created: (actor) => time(actor.created_at),
};

async function roleFields() {
  /** @type {[string, string][]} */
  const projects = (await list("/projects")).map(({slug, title}) => [slug, `${title} (${slug})`]);
  const project = select({name: "project", required: true}, projects);
  const scope = field("Project", project, !projects.length && "This role needs a project. Create one first.");
  const role = select({name: "role", onchange: () => {
    scope.hidden = project.disabled = GLOBAL_ROLES.includes(role.value);
  }}, Object.entries(ROLES).map(([name, does]) => [name, `${words(name)}: ${does}`]));

  return [field("Role", role), scope];
}

/** @param {string} usual The days that are chosen at first. */
function expiryField(usual) {
  /** @type {[string, string][]} */
  const lifetimes = LIFETIME_DAYS.map((days) => [String(days), `In ${count(days, "day")}`]);

  return field("Token expires", select({name: "days"}, [...lifetimes, ["", "Never"]], usual));
}

const lifetime = (/** @type {string} */ days) => days ? {expires_in_seconds: Number(days) * 86400} : {};

async function createActor() {
  const fields = [field("Name", input({name: "name", required: true}), "A login or an e-mail address."),
    await roleFields(), expiryField("")];

  ask("New actor", fields, "Create actor", async ({name, days, ...grant}) => {
    const actor = await post("/actors", {name, roles: [grant], ...lifetime(days)});
    showSecret(`Token for ${actor.name}`, actor.token);
    go(path`/actors/${actor.name}`);
  });
}

export const actorsPage = async () => [
  heading("Actors", {about: "The people and programs that can sign in.",
    actions: action("New actor", createActor, "primary")}),
  card(null, await pagedTable("/actors", {}, ACTORS, "There are no actors.")),
];

/** @param {View} view @param {Actor} actor */
function rolesCard(view, {name, roles}) {
  const target = path`/actors/${name}/roles`;
  const grant = async () =>
    ask(`Give ${name} a role`, await roleFields(), "Grant", (values) => post(target, values).then(view.reload));
  const revoke = (/** @type {Grant} */ {role, project}) => ask(`Remove the ${role} role`,
    el("p", {}, `${name} loses it at once.`, role === "contributor" && " Their open attempts there are cancelled."),
    "Remove", () => remove(withQuery(target + path`/${role}`, {project})).then(view.reload));

  return card("Roles", table(roles, {
    "Role": ({role}) => words(role),
    "Where": ({project}) => project ? projectLink(project) : "The whole installation",
    "": (held) => button("Remove", () => revoke(held), "quiet"),
  }, "Without a role, this actor can sign in but do nothing."), action("Grant a role", grant));
}

/** @param {Token} token */
function tokenState(token) {
  if (token.revoked_at) return badge("bad", "Revoked");
  return token.expires_at && new Date(token.expires_at) <= new Date()
    ? badge("neutral", "Expired") : badge("good", "Valid");
}

/** @param {View} view @param {Actor} actor */
async function tokensCard(view, {name}) {
  const target = path`/actors/${name}/tokens`;
  const issue = () => ask(`New token for ${name}`, expiryField("90"), "Issue token", async ({days}) => {
    showSecret(`Token for ${name}`, (await post(target, lifetime(days))).token);
    view.reload();
  });
  const revoke = (/** @type {Token} */ {id}) => ask("Revoke this token",
    el("p", {}, "It stops working at once, and every browser that signed in with it is signed out."), "Revoke",
    () => remove(target + path`/${id}`).then(view.reload));

  return card("Tokens", await pagedTable(target, {}, {
    "Id": ({id}) => code(id),
    "State": tokenState,
    "Issued": (token) => time(token.created_at),
    "Expires": (token) => time(token.expires_at) ?? soft("Never"),
    "": (token) => !token.revoked_at && button("Revoke", () => revoke(token), "quiet"),
  }, "This actor has no token."), button("New token", issue));
}

/** @param {View} view */
export async function actorPage(view) {
  /** @type {Actor} */
  const actor = await get(path`/actors/${view.params.name}`);

  return [
    heading(actor.name, {crumbs: [link("/actors", "Actors")],
      actions: linkButton(path`/audit?subject=${actor.name}`, "History")}),
    rolesCard(view, actor),
    await tokensCard(view, actor),
  ];
}
