/** @file Checks, their runs and their findings, wherever they appear. */
/** @import {Child} from "./dom.js" */
/** @import {Failure, Finding, Packet, Progress, RunSummary} from "./types.js" */
import {path} from "./api.js";
import {apart, code, el, prose, row, soft, stack, tight} from "./dom.js";
import {count, digest, duration, fileName, size, time, toneOf, words} from "./format.js";
import {checkerLink, link} from "./links.js";
import {badge, card, groupBy, icon, jsonDisclosure, lines, notice, status} from "./widgets.js";

/** @typedef {{isolation?: ?string}} Isolated */

/** @param {Isolated} run */
const isWeak = (run) => run.isolation === "docker-dev";

/** @param {Isolated} run */
export const isolationBadge = (run) => isWeak(run) && badge("warn", "⚠ docker-dev");

/** @param {Isolated[]} runs */
export const isolationNotice = (runs) => runs.some(isWeak) && notice("warn", "Checked without gVisor",
  "This ran under docker-dev isolation, which is for development and gives little protection from hostile files.");

/** @param {Failure} failure @param {Child} actions */
export const stallNotice = (failure, actions) => notice("paused", "We could not check it, and nothing was spent",
  prose(failure.message),
  failure.retry_at && soft("The next try is at ", time(failure.retry_at), "."),
  actions && row(actions));

/** @param {RunSummary} run @param {boolean} linked */
const runLine = (run, linked) => [
  row(
    soft([run.failure_code && words(run.failure_code), duration(run.usage.wall_ms), size(run.usage.peak_memory_bytes)]
      .filter(Boolean).join(" · ")),
    isolationBadge(run),
    linked && soft(link(path`/runs/${run.id}`, "Run and log"))),
  jsonDisclosure("Evidence", run.data),
];

/** @param {Progress} progress @param {boolean} linked Whether the reader may open runs. */
export const checkList = (progress, linked) => lines(progress.checks.map((check) =>
  el("div", {class: "finding"}, icon(toneOf(check.status)), tight(
    apart(row(el("strong", {}, checkerLink(check.checker)), !check.required && soft("advisory")), status(check.status)),
    progress.runs.filter((run) => run.checker === check.checker).map((run) => runLine(run, linked))))));

/** The default checker's own words for these name flags of the command line. */
const FIXES = new Map([
  ["packet.summary_missing", "Fill in Summary when you upload."],
  ["packet.attestation_missing", "Fill in Attestation when you upload."],
]);

/** @param {Finding} finding */
function findingLine({level, line, message, fix, checker, blocking, code: name}) {
  const advisory = level === "error" && blocking === false;

  return el("div", {class: "finding"}, icon(advisory ? "warn" : toneOf(level)), tight(
    prose(line && el("strong", {}, `Line ${line}: `), message),
    fix && prose(el("strong", {}, "How to fix it: "), checker === "default" && FIXES.get(name) || fix),
    soft(blocking ? "Must be fixed" : words(level), advisory && ", but does not block", " · ", code(name),
      checker && [" · ", checkerLink(checker)])));
}

/** By file, with what blocks first. @param {Finding[]} findings */
export function findingList(findings) {
  const ordered = [...findings].sort((a, b) => Number(b.blocking ?? false) - Number(a.blocking ?? false));

  return stack(groupBy(ordered, (finding) => finding.path ?? "").map(([file, found]) =>
    el("section", {class: "file"}, el("h3", {}, file ? fileName(file) : "General"),
      lines(found.map(findingLine)))));
}

/** @param {Finding[]} findings */
export const findingsCard = (findings) =>
  findings.length > 0 && card("Findings", findingList(findings), soft(count(findings.length, "finding")));

/** @param {Packet} packet */
export const packetCards = ({summary, attestation}) =>
  [summary && card("Summary", prose(summary)), attestation && card("Attestation", prose(attestation))];

/** @param {Packet} packet */
export const byline = (packet) => ["From ", packet.actor, " · ", time(packet.created_at)];

/** @param {Packet} packet */
export const archiveFacts = (packet) => ({
  "Size": packet.archive_size !== null && size(packet.archive_size),
  "Digest": digest(packet.archive_digest),
  "Id": code(packet.id),
});
