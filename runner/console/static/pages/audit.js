/** @file The record of who did what. */
/** @import {View} from "../types.js" */
/** @import {Columns} from "../widgets.js" */
import {path} from "../api.js";
import {code, soft} from "../dom.js";
import {time} from "../format.js";
import {actorLink, checkerLink, link, projectLink} from "../links.js";
import {filters, pagedTable} from "../loaders.js";
import {has} from "../session.js";
import {card, heading, jsonDisclosure} from "../widgets.js";

/**
 * @typedef {{time: string, actor: ?string, action: string, project: ?string, subject: string, detail: object}} Entry
 */

const ABOUT_ACTORS = ["actor", "role", "token", "session", "sign_in_link"];

/** The pages of a project's objects, by the prefixes of their ids. */
const PAGES = new Map(Object.entries(
  {task: "tasks", att: "attempts", sub: "submissions", preview: "previews", replay: "replays"}));

/** @param {Entry} entry */
function subjectLink({action, project, subject}) {
  const [kind] = action.split(".");
  const page = PAGES.get(subject.split("_")[0]);

  if (ABOUT_ACTORS.includes(kind)) return actorLink(subject);
  if (kind === "checker") return checkerLink(subject);
  return page && project && has("manager", project) ? link(path`/${page}/${subject}`, code(subject)) : code(subject);
}

/** @type {Columns<Entry>} */
const ENTRIES = {
  When: (entry) => time(entry.time),
  Who: ({actor}) => actor ? actorLink(actor) : soft("Checkpost"),
  What: ({action, detail}) => jsonDisclosure(action, detail) || action,
  Subject: subjectLink,
  Project: ({project}) => project && projectLink(project),
};

/** @param {View} view */
export const auditPage = async (view) => [heading("Audit log"), card(null, [
  filters(view, [{name: "project", label: "Project"}, {name: "subject", label: "Subject"}]),
  await pagedTable("/audit", {project: view.query.get("project"), subject: view.query.get("subject")}, ENTRIES,
    "No entry matches."),
])];
