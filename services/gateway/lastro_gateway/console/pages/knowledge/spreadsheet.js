// Import, always after a preview, and export.

import { api } from "../../core/api.js";
import { labelOf, loadAttributes } from "../../core/attributes.js";
import { download, fill, h } from "../../core/dom.js";
import { actions, button } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { card } from "../../parts/layout.js";
import { drawnRegion } from "../../parts/states.js";
import { text } from "../../wording/spreadsheet.js";
import { importView } from "./import.js";

export function spreadsheetView({ signal }) {
  const outcome = h("div.stack");
  let choice;

  function choose({ target }) {
    const [file] = target.files;
    if (!file) return;
    choice?.abort();
    choice = new AbortController();
    fill(outcome, importView(file, AbortSignal.any([signal, choice.signal])));
    // So that the same file, once corrected, can be chosen again.
    target.value = "";
  }

  const picker = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx", onchange: choose });
  const zone = h("label.dropzone", h("strong", text.file), h("span.hint", text.formats), picker);
  const importCard = card(
    text.importTitle,
    h("p.muted", text.importIntro),
    zone,
    drawnRegion(loadAttributes, layouts).element,
  );
  return [h("div.transfer.split", importCard, exportCard()), outcome];
}

const layouts = (attributes) =>
  h("p.hint", text.layouts(attributes.map(({ name }) => labelOf(name))));

function exportCard() {
  const save = async (format) =>
    download(
      await api.file("GET", "/facts/export", { query: { format } }),
      text.exportName(format),
    );
  const buttons = Object.entries(text.exports).map(([format, label]) =>
    button([icon("download"), label], () => save(format)),
  );
  return card(text.exportTitle, h("p.muted", text.exportIntro), actions(buttons));
}
