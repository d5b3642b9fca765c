// Choosing a file, sending it, and following its import to the end.

import { ApiError, api, path } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { text } from "../../wording/spreadsheet.js";

const MAX_BYTES = 20 * 1024 * 1024;
const POLL_MS = 300;
const PATIENCE_MS = 120_000;

export function dropzone({ label, hint, accept }, onFile) {
  function onchange({ target }) {
    const [file] = target.files;
    if (file) onFile(file);
    // So that the same file, once corrected, can be chosen again.
    target.value = "";
  }
  const picker = h("input", { type: "file", accept, onchange });
  return h("label.dropzone", h("strong", label), h("span.hint", hint), picker);
}

/** What is confirmed must be what was previewed, even if the file is saved again meanwhile. */
export async function snapshot(file) {
  if (file.size > MAX_BYTES) throw new ApiError(413, { message: text.tooLarge });
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ApiError(0, { message: text.unreadable });
  });
  return new Blob([bytes]);
}

/** Shows its progress in `status`. An import outlives a restart, and so does this wait. */
export async function upload(address, contents, query, status, signal) {
  const [phase, bar] = [h("span", text.phases.sending), h("progress")];
  fill(status, h("label.stack.tight", phase, bar));
  let job = await api.post(address, await contents, { query });
  let heardAt = Date.now();
  while (job.status === "running" && !signal.aborted) {
    if (phase.textContent !== text.phases[job.phase]) phase.textContent = text.phases[job.phase];
    bar.value = job.progress;
    await new Promise((done) => setTimeout(done, POLL_MS));
    try {
      job = await api.get(path`/imports/${job.id}`);
      heardAt = Date.now();
    } catch (error) {
      const isPassing = [0, 429, 502, 503, 504].includes(error.status);
      if (!isPassing || Date.now() - heardAt > PATIENCE_MS) throw error;
    }
  }
  return job;
}
