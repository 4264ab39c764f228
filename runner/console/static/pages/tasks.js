/** @file Lists of tasks, and the review queue. */
/** @import {Project, Task, View} from "../types.js" */
/** @import {Columns} from "../widgets.js" */
import {list, path} from "../api.js";
import {soft} from "../dom.js";
import {time, words} from "../format.js";
import {link, projectLink, taskLink} from "../links.js";
import {filters, pagedTable} from "../loaders.js";
import {has} from "../session.js";
import {card, heading, status} from "../widgets.js";

const STATUSES =
  ["in_progress", "needs_revision", "evaluation_pending", "review_pending", "accepted", "rejected", "cancelled"];

/** @param {View} view @param {string} [project] */
export async function taskList(view, project) {
  const manages = has("manager", project);
  const query = {project, status: view.query.get("status"), assignee: view.query.get("assignee")};
  const none = manages ? "No tasks yet. Create one from a project that has an active policy."
    : "Nothing is assigned to you yet. Tasks appear here when a manager assigns them.";
  /** @type {Columns<Task>} */
  const cells = {
    Task: taskLink,
    Status: (task) => status(task.status),
    ...!project && {Project: (task) => projectLink(task.project)},
    ...manages && {Assignee: (task) => task.assignee ?? soft("Nobody")},
    Updated: (task) => time(task.updated_at),
  };

  return card(null, [
    filters(view, [
      {name: "status", label: "Status", options: STATUSES.map((name) => [name, words(name)])},
      ...manages ? [{name: "assignee", label: "Assignee"}] : [],
    ]),
    await pagedTable("/tasks", query, cells, query.status || query.assignee ? "No task matches." : none),
  ]);
}

/** @param {View} view */
export const tasksPage = async (view) => [heading(has("manager") ? "Tasks" : "Your tasks"), await taskList(view)];

/** @type {Columns<Task>} */
const QUEUE = {
  Submission: (task) => link(path`/submissions/${task.latest_submission_id}`, task.title),
  Project: (task) => projectLink(task.project),
  From: (task) => task.assignee,
  Since: (task) => time(task.updated_at),
};

/** @param {View} view */
export async function reviewsPage(view) {
  /** @type {Project[]} */
  const projects = (await list("/projects")).filter(({slug}) => has("manager", slug));
  const project = view.query.get("project");
  const [ready, evaluating] = await Promise.all([
    pagedTable("/tasks", {project, status: "review_pending"}, QUEUE, "Nothing is waiting for a review."),
    pagedTable("/tasks", {project, status: "evaluation_pending"}, QUEUE, "Nothing is being evaluated."),
  ]);

  return [
    heading("Review queue", {about: "Submissions that passed their checks and need a decision."}),
    projects.length > 1
      && filters(view, [{name: "project", label: "Project", options: projects.map(({slug, title}) => [slug, title])}]),
    card("Ready for review", ready),
    card("Still being evaluated", evaluating),
  ];
}
