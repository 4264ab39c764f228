/** @file A manager's dialogs for creating, assigning, rebasing and cancelling tasks. */
/** @import {Checker, Generation, Task, View} from "../types.js" */
import {get, list, path, post} from "../api.js";
import {el, stack} from "../dom.js";
import {action, ask, button, field, input, select, textarea} from "../forms.js";
import {generationPath, go} from "../links.js";
import {schemaForm} from "../schema-form.js";
import {disclosure} from "../widgets.js";

const OPEN = ["in_progress", "needs_revision"];
const ENDED = ["accepted", "rejected", "cancelled"];

/** @param {Task} task */
export const isOpen = (task) => OPEN.includes(task.status);

/** @param {string} project @param {?string} [chosen] */
async function assigneeField(project, chosen) {
  /** @type {[string, string][]} */
  const options = (await list(path`/projects/${project}/contributors`)).map(({name}) => [name, name]);

  return field("Assignee", select({name: "assignee"}, [["", "Nobody"], ...options], chosen),
    !options.length && "This project has no contributors yet. Add them on its Contributors tab.");
}

/** @param {string} project @returns {Promise<Generation>} */
async function activeGeneration(project) {
  const [active] = await list(path`/projects/${project}/generations`, {status: "active"});

  if (!active) throw new Error("A task needs an active policy. Propose and activate one on the project's Policy tab.");
  return get(generationPath(project, active.number));
}

/** A form for each capability that the generation binds. @param {Generation} generation
 * @param {Record<string, any>} values Edited in place. */
async function inputFields(generation, values) {
  const names = [...generation.pre_submit_bindings, ...generation.post_submit_bindings].map(({checker}) => checker);
  /** @type {Checker[]} */
  const checkers = await Promise.all([...new Set(names)].map((name) => get(path`/checkers/${name}`)));
  const schemas = [...new Map(checkers.map((checker) => [checker.capability, checker.input_schema]))];

  return schemas.length > 0 && disclosure("Input for the checkers", stack(schemas.map(([capability, schema]) =>
    schemaForm(capability, schema, values[capability], (value) => { values[capability] = value; }))),
  schemas.some(([, schema]) => schema.required?.length));
}

/** @param {string} project */
export async function createTask(project) {
  const values = Object.create(null);

  ask("New task", [
    field("Title", input({name: "title", required: true})),
    field("Description", textarea({name: "description"}), "Optional. The assignee sees this."),
    await assigneeField(project),
    field("External id", input({name: "external_id"}), "Optional. Your own system's name for this task."),
    await inputFields(await activeGeneration(project), values),
  ], "Create task", async (fields) => {
    const task = await post(path`/projects/${project}/tasks`, {...fields, input: values});
    go(path`/tasks/${task.id}`);
  });
}

/** @param {View} view @param {Task} task */
async function assign(view, task) {
  const fields = [await assigneeField(task.project, task.assignee), el("p", {}, "This cancels any open attempt.")];

  ask("Assign this task", fields, "Assign", ({assignee}) =>
    post(path`/tasks/${task.id}/assign`, {assignee: assignee ?? null}).then(view.reload));
}

/** @param {View} view @param {Task} task */
async function rebase(view, task) {
  const active = await activeGeneration(task.project);
  const values = Object.assign(Object.create(null), task.input);

  ask(`Rebase onto generation ${active.number}`, [
    el("p", {}, `The task is on generation ${task.generation}. Rebasing cancels any open attempt.`),
    field("Reason", input({name: "reason", required: true})),
    await inputFields(active, values),
  ], "Rebase", ({reason}) => post(path`/tasks/${task.id}/rebase`, {reason, input: values}).then(view.reload));
}

/** @param {View} view @param {Task} task */
function cancel(view, task) {
  const fields = [el("p", {}, "This cannot be undone."), field("Reason", input({name: "reason"}), "Optional.")];

  ask("Cancel this task", fields, "Cancel task", (values) =>
    post(path`/tasks/${task.id}/cancel`, values).then(view.reload));
}

/** @param {View} view @param {Task} task */
export const taskActions = (view, task) => !ENDED.includes(task.status) && [
  isOpen(task) && [action("Assign", () => assign(view, task)), action("Rebase", () => rebase(view, task))],
  task.retries_spent > 0
    && action("Reset retries", () => post(path`/tasks/${task.id}/reset-retries`).then(view.reload)),
  button("Cancel task", () => cancel(view, task), "danger"),
];
