/** @file The evaluations of a submission that a newer one has replaced. They stay as evidence. */
/** @import {Progress, Submission, View} from "../types.js" */
import {get, list, path, pick} from "../api.js";
import {checkList, findingsCard, isolationNotice} from "../checks.js";
import {count, time} from "../format.js";
import {link, taskLink} from "../links.js";
import {live} from "../loaders.js";
import {has} from "../session.js";
import {card, empty, heading, notice, table} from "../widgets.js";
import {pauseFor} from "./attempt.js";

/** @param {Progress} evaluation @param {boolean} manages */
export const evaluationChecks = (evaluation, manages) =>
  evaluation.checks.length ? checkList(evaluation, manages) : empty("This policy has none.");

/** @param {Submission} submission */
export async function earlierEvaluationsCard({id, evaluation: current}) {
  const target = path`/submissions/${id}/evaluations`;
  /** @type {Progress[]} */
  const earlier = (await list(target)).filter((each) => each.id !== current.id);

  return earlier.length > 0 && card("Earlier evaluations", table(earlier, {
    Started: (each) => link(target + path`/${each.id}`, time(each.created_at)),
    Passed: ({checks}) =>
      `${checks.filter((check) => check.status === "passed").length} of ${count(checks.length, "check")}`,
    Findings: ({findings}) => findings.length,
  }));
}

/** @param {View} view */
export async function evaluationPage(view) {
  const {id, evaluation: wanted} = view.params;
  const target = path`/submissions/${id}`;
  const submission = await get(target);
  const task = await get(path`/tasks/${submission.task_id}`);
  const load = async () =>
    pick(await list(`${target}/evaluations`), (each) => each.id === wanted, `evaluation ${wanted} of this submission`);

  return live(view, load, (/** @type {Progress} */ evaluation) => [
    heading("Evaluation", {crumbs: [link("/tasks", "Tasks"), taskLink(task), link(target, "Submission")],
      about: ["Started ", time(evaluation.created_at)]}),
    submission.evaluation.id !== wanted
      && notice("neutral", "A newer evaluation has replaced this one", "It stays as evidence, and decides nothing."),
    isolationNotice(evaluation.runs),
    findingsCard(evaluation.findings),
    card("Checks after submission", evaluationChecks(evaluation, has("manager", task.project))),
  ], pauseFor);
}
