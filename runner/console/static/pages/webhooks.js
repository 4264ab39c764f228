/** @file Where events are sent, and whether they arrive. */
/** @import {View} from "../types.js" */
import {list, path, post, remove} from "../api.js";
import {code, el, row, soft, tight} from "../dom.js";
import {count, time} from "../format.js";
import {action, ask, button, field, input, select, showSecret} from "../forms.js";
import {projectLink} from "../links.js";
import {pagedTable} from "../loaders.js";
import {badge, card, heading} from "../widgets.js";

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

/** @param {View} view */
export async function webhooksPage(view) {
  const drop = (/** @type {Webhook} */ {id, url}) => ask("Remove this webhook",
    el("p", {}, "No more events go to ", code(url), "."), "Remove",
      () => remove(path`/webhooks/${id}`).then(view.reload));

  return [
    heading("Webhooks", {
      about: "Signed events for your other systems.",
      actions: action("New webhook", () => addWebhook(view), "primary"),
    }),
    card(null, await pagedTable("/webhooks", {}, {
      "URL": ({url}) => code(url),
      "Project": ({project}) => project ? projectLink(project) : "All",
      "Events": ({types}) => types?.join(", ") || "All",
      "Deliveries": deliveries,
      "": (webhook) => button("Remove", () => drop(webhook), "quiet"),
    }, "No webhooks yet. Add one to hear of each verdict and review as it happens.")),
  ];
}
