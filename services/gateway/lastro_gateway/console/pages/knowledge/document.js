// One manual or chat: what it proposes, a new edition, and its removal.

import { href } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { ago } from "../../core/format.js";
import { session } from "../../core/session.js";
import { button } from "../../parts/controls.js";
import { confirmFirst } from "../../parts/dialog.js";
import { callout, meta } from "../../parts/layout.js";
import { drawnRegion, empty, explain, problem } from "../../parts/states.js";
import { toast } from "../../parts/toast.js";
import { text } from "../../wording/documents.js";
import { proposalsView } from "./proposals.js";
import { dropzone, snapshot, upload } from "./upload.js";

export const ACCEPTED = ".pdf,.docx,.txt,.md,.zip";

const LIST = href("conhecimento", { aba: "documentos" });
let lastReport;

/** Gives the document's id; or nothing, with the cause in `status`. */
export async function sendDocument(file, query, status, signal) {
  try {
    const signed = { ...query, author: session.author };
    const job = await upload("/documents", snapshot(file), signed, status, signal);
    fill(status, job.problem && problem(job.problem.message));
    lastReport = job.report;
    return signal.aborted ? null : job.report.document?.id;
  } catch (error) {
    fill(status, problem(explain(error)));
  }
}

export function documentView(id, signal) {
  const marks = new Map();
  const read = async () => {
    const document = await api.find(path`/documents/${id}`);
    const report = lastReport?.document?.id === id && lastReport;
    return [document, document && (await api.all("/reviews", { document_id: id })), report];
  };

  function refresh() {
    lastReport = null;
    return view.refresh();
  }

  function draw([document, waiting, report]) {
    if (!document) return empty(...text.missing);
    const tryIt = h("a", { href: href("conversa") }, text.tryIt);
    return [
      headOf(document),
      report && [
        callout("good", "check", text.outcome(report)),
        report.warnings.map(({ message }) => callout("warn", "alert", message)),
      ],
      waiting.length
        ? proposalsView(document, waiting, marks, refresh)
        : empty(...text.nothingWaits, tryIt),
      document.kind === "manual" && newEdition(document),
    ];
  }

  function newEdition({ name, hospital_id }) {
    const status = h("div.stack", { role: "status" });
    const send = async (file) =>
      (await sendDocument(file, { name, hospital_id }, status, signal)) && view.refresh();
    const words = { label: text.newEdition, hint: text.newEditionHint, accept: ACCEPTED };
    return [dropzone(words, send), status];
  }

  const view = drawnRegion(read, draw);
  return [h("a.back", { href: LIST }, text.back), view.element];
}

function headOf(document) {
  async function remove() {
    await api.delete(path`/documents/${document.id}`, { author: session.author });
    toast(text.removed);
    location.hash = LIST;
  }
  return h(
    "header.spread",
    h(
      "div",
      h("h2", document.name),
      meta(
        document.hospital_name ?? text.agency,
        document.kind === "manual" && text.edition(document.edition),
        text.inUse(document.answers),
        ago(document.updated_at),
      ),
    ),
    button(text.remove, () => confirmFirst(text.removal(document), remove), { kind: "quiet" }),
  );
}
