// One sheet: previewed first, and stored only when the person confirms.

import { href } from "../../core/address.js";
import { api } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { session } from "../../core/session.js";
import { actions, button } from "../../parts/controls.js";
import { callout } from "../../parts/layout.js";
import { explain, problem } from "../../parts/states.js";
import { text } from "../../wording/spreadsheet.js";
import { columnsView } from "./import-columns.js";
import { reportView } from "./import-report.js";
import { snapshot, upload } from "./upload.js";

export function importView(file, signal) {
  const title = h("h2", text.previewOf(file.name));
  const status = h("div.stack.verdict", { role: "status" });
  const [columns, details] = [h("div.stack"), h("div.stack")];
  const element = h("section.card.stack", { tabindex: -1 }, title, status, columns, details);
  const contents = snapshot(file);
  const choices = new Map();
  let topics;
  let latest;

  /** With no `preview` to confirm, it is one. Only the latest counts. */
  async function run(preview) {
    latest?.abort();
    latest = new AbortController();
    const mine = AbortSignal.any([signal, latest.signal]);
    const column = [...choices].map((pair) => pair.join("="));
    const query = { dry_run: !preview, preview, author: session.author, column };
    columns.inert = Boolean(preview);
    try {
      const job = await upload("/facts/import", contents, query, status, mine);
      topics ??= await api.all("/topics");
      if (!mine.aborted) show(job);
    } catch (error) {
      if (!mine.aborted) fill(status, problem(explain(error)), again());
    }
    columns.inert = false;
  }

  function show(job) {
    const isStored = !job.dry_run && job.status === "done";
    title.textContent = (isStored ? text.resultOf : text.previewOf)(file.name);
    const isOutdated = job.report.refused_by_cause.changed_since_preview;
    fill(
      status,
      isOutdated
        ? [callout("warn", "alert", text.outdated), again()]
        : verdict(job, () => confirm(job)),
    );
    fill(columns, !isStored && columnsView(job.report.columns, topics, choose));
    fill(details, reportView(job.report));
    if (document.activeElement === element) element.scrollIntoView({ block: "nearest" });
  }

  function choose(columnTitle, choice) {
    for (const [other, was] of choices)
      if (choice === "hospital" && was === choice) choices.delete(other);
    choices.set(columnTitle, choice);
    run();
  }

  function confirm(job) {
    element.focus();
    return run(job.id);
  }

  const again = () => actions(button(text.previewAgain, () => run()));

  queueMicrotask(() => {
    element.focus();
    run();
  });
  return element;
}

function verdict({ status, dry_run, report, problem: cause }, confirm) {
  const hasNews = report.added || report.changed || report.hospitals_created || report.aliases_added;
  if (status === "failed") return callout("bad", "alert", cause.message);
  if (report.refused) return callout("bad", "alert", text.blocked);
  if (!(hasNews || report.unchanged)) return callout("warn", "alert", text.noFacts);
  if (!dry_run)
    return callout(
      "good",
      "check",
      text.saved,
      " ",
      h("a", { href: href("conhecimento") }, text.seeHospitals),
    );
  if (!hasNews) return callout("good", "check", text.nothingNew);
  return actions(button(text.confirm, confirm, { kind: "primary" }), h("p.muted", text.ready));
}
