// One file: previewed first, and stored only when the person confirms.

import { href } from "../../core/address.js";
import { ApiError, api, path } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { session } from "../../core/session.js";
import { actions, button } from "../../parts/controls.js";
import { callout } from "../../parts/layout.js";
import { explain, problem } from "../../parts/states.js";
import { text } from "../../wording/spreadsheet.js";
import { reportView } from "./import-report.js";

const MAX_BYTES = 20 * 1024 * 1024;
const POLL_MS = 300;

export function importView(file, signal) {
  const title = h("h2", text.previewOf(file.name));
  const [status, details] = [h("div.stack", { role: "status" }), h("div.stack")];
  const element = h("section.card.stack", { tabindex: -1 }, title, status, details);
  const contents = snapshot(file);

  async function run(dryRun) {
    const [phase, bar] = [h("span", text.phases.sending), h("progress")];
    element.focus();
    fill(status, h("label.stack.tight", phase, bar));
    function onProgress(job) {
      if (phase.textContent !== text.phases[job.phase]) phase.textContent = text.phases[job.phase];
      bar.value = job.progress;
    }
    try {
      const job = await runImport(await contents, dryRun, onProgress, signal);
      if (signal.aborted) return;
      title.textContent = (dryRun ? text.previewOf : text.resultOf)(file.name);
      fill(
        status,
        verdict(job, () => run(false)),
      );
      fill(details, job.report && reportView(job.report));
      if (document.activeElement === element) element.scrollIntoView({ block: "nearest" });
    } catch (error) {
      fill(status, problem(explain(error)));
    }
  }

  queueMicrotask(() => run(true));
  return element;
}

/** What is confirmed must be what was previewed, even if the file is saved again meanwhile. */
async function snapshot(file) {
  if (file.size > MAX_BYTES) throw new ApiError(413, { message: text.tooLarge });
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ApiError(0, { message: text.unreadable });
  });
  return new Blob([bytes]);
}

async function runImport(contents, dryRun, onProgress, signal) {
  const query = { dry_run: dryRun, author: session.author };
  let job = await api.post("/facts/import", contents, { query });
  while (job.status === "running" && !signal.aborted) {
    onProgress(job);
    await new Promise((done) => setTimeout(done, POLL_MS));
    job = await api.get(path`/imports/${job.id}`);
  }
  return job;
}

function verdict({ status, dry_run, report, problem: cause }, confirm) {
  if (status === "failed") return callout("bad", "alert", cause.message);
  if (report.refused) return callout("bad", "alert", text.blocked);
  if (!(report.added || report.changed || report.unchanged))
    return callout("warn", "alert", text.noFacts);
  if (!dry_run)
    return callout(
      "good",
      "check",
      text.saved,
      " ",
      h("a", { href: href("conhecimento") }, text.seeHospitals),
    );
  if (!(report.added || report.changed || report.hospitals_created))
    return callout("good", "check", text.nothingNew);
  return actions(button(text.confirm, confirm, { kind: "primary" }), h("p.muted", text.ready));
}
