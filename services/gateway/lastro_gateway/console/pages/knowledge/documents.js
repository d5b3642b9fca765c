// Manuals and chats: sending one, and the list of those that were sent.

import { href } from "../../core/address.js";
import { api } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { ago, number } from "../../core/format.js";
import { actions, button, byName, field, options, select } from "../../parts/controls.js";
import { badge, card, table } from "../../parts/layout.js";
import { drawnRegion, empty, problem, region } from "../../parts/states.js";
import { text as common } from "../../wording/common.js";
import { text } from "../../wording/documents.js";
import { ACCEPTED, documentView, sendDocument } from "./document.js";
import { dropzone } from "./upload.js";

const AGENCY = "agency";
const addressOf = (id) => href("conhecimento", { aba: "documentos", documento: id });

export function documentsView({ params, signal }) {
  if (params.has("documento")) return documentView(params.get("documento"), signal);
  const how = text.how.map(([term, words]) => h("div", h("dt", term), h("dd", words)));
  return [
    h("div.transfer.split", addCard(signal), card(text.howTitle, h("dl.pairs", how))),
    drawnRegion(() => api.all("/documents"), listOf).element,
  ];
}

function addCard(signal) {
  const scope = select("hospital", []);
  const status = h("div.stack", { role: "status" });

  async function send(file) {
    if (!scope.value) {
      // Not sent when the choice changes: arrow keys pass through the wrong hospitals.
      const again = button(text.send(file.name), () => send(file), { kind: "chip" });
      fill(status, problem(text.chooseFirst), actions(again));
      return scope.focus();
    }
    const name = file.name.replace(/(?<=.)\.\w+$/, "").slice(0, 200);
    const hospital_id = scope.value === AGENCY ? null : scope.value;
    const id = await sendDocument(file, { name, hospital_id }, status, signal);
    if (id) location.hash = addressOf(id);
  }

  function list(hospitals) {
    fill(scope, options([["", common.choose], [AGENCY, text.agency], ...byName(hospitals)]));
  }

  const zone = dropzone({ label: text.file, hint: text.formats, accept: ACCEPTED }, send);
  const controls = h("div.stack", field(text.scope, scope), zone, status);
  const view = region(() => api.all("/hospitals"), list, controls);
  return card(text.addTitle, h("p.muted", text.addIntro), view.element);
}

function listOf(documents) {
  if (!documents.length) return empty(...text.none);
  const row = ({ id, name, kind, edition, hospital_name, answers, pending, updated_at }) => [
    [h("a", { href: addressOf(id) }, name), h("p.hint", kind === "chat" ? text.chat : text.edition(edition))],
    hospital_name ?? text.agency,
    number(answers),
    pending ? badge(number(pending), "warn") : "0",
    ago(updated_at),
  ];
  return table(text.list, text.columns, documents.toReversed().map(row));
}
