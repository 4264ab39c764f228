/** @file Where events are sent, and whether they arrive. */
/** @import {View} from "../types.js" */
import {list, path, post, Problem, remove} from "../api.js";
import {code, el, row, soft, tight} from "../dom.js";
import {count, time} from "../format.js";
import {action, ask, button, field, input, select, showSecret} from "../forms.js";
import {go, link, projectLink} from "../links.js";
import {pagedTable} from "../loaders.js";
import {badge, card, facts, heading} from "../widgets.js";

/**
 * @typedef {{id: string, url: string, project: ?string, types: ?string[], pending: number, failed: number,
 *   last_error: ?string, last_delivered_at: ?string}} Webhook
 */

/** @param {View} view */
async function addWebhook(view) {
  /** @type {[string, string][]} */
  const projects = (await list("/projects")).map(({slug}) => [slug, slug]);

  ask("New webhook", [
    field("URL", input({name: "url", type: "url", required: true, placeholder: "https://"})),
    field("Project", select({name: "project"}, [["", "All projects"], ...projects])),
    field("Event types", input({name: "types"}), "Such as attempt.rejected, with commas between. Empty means all."),
  ], "Add webhook", async ({types, ...values}) => {
    const webhook = await post("/webhooks", {...values, types: types?.split(/[\s,]+/).filter(Boolean)});
    showSecret("The webhook's signing secret", webhook.secret);
    view.reload();
  });
}

/** @param {Webhook} webhook */
const deliveries = ({pending, failed, last_error: error, last_delivered_at: delivered}) => tight(
  row(pending > 0 && badge("warn", `${pending} waiting`),
    failed > 0 && badge("bad", `Failed ${count(failed, "time")} in a row`),
    delivered ? soft("Last delivered ", time(delivered)) : soft("Nothing delivered yet")),
  error && soft(error));

/** @param {Webhook} webhook @param {() => void} then */
const removeButton = ({id, url}, then) => button("Remove", () => ask("Remove this webhook",
  el("p", {}, "No more events go to ", code(url), "."), "Remove", () => remove(path`/webhooks/${id}`).then(then)),
"quiet");

/** @param {Webhook} webhook */
const scope = ({project}) => project ? projectLink(project) : "All";

/** @param {Webhook} webhook */
const events = ({types}) => types?.join(", ") || "All";

/** @param {View} view */
export const webhooksPage = async (view) => [
  heading("Webhooks", {
    about: "Signed events for your other systems.",
    actions: action("New webhook", () => addWebhook(view), "primary"),
  }),
  card(null, await pagedTable("/webhooks", {}, {
    "URL": ({id, url}) => link(path`/webhooks/${id}`, code(url)),
    "Project": scope,
    "Events": events,
    "Deliveries": deliveries,
    "": (webhook) => removeButton(webhook, view.reload),
  }, "No webhooks yet. Add one to hear of each verdict and review as it happens.")),
];

/** @param {View} view */
export async function webhookPage(view) {
  /** @type {Webhook | undefined} */
  const webhook = (await list("/webhooks")).find(({id}) => id === view.params.id);

  if (!webhook) throw new Problem(404, {detail: "There is no such webhook. It may have been removed."});
  return [
    heading("Webhook",
      {crumbs: [link("/webhooks", "Webhooks")], actions: removeButton(webhook, () => go("/webhooks"))}),
    card(null, facts({URL: code(webhook.url), Project: scope(webhook), Events: events(webhook),
      Deliveries: deliveries(webhook), Id: code(webhook.id)})),
  ];
}
