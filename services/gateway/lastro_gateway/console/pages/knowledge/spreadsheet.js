// Import, always after a preview, and export.

import { api } from "../../core/api.js";
import { download, fill, h } from "../../core/dom.js";
import { actions, button } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { card } from "../../parts/layout.js";
import { text } from "../../wording/spreadsheet.js";
import { importView } from "./import.js";
import { dropzone } from "./upload.js";

export function spreadsheetView({ signal }) {
  const outcome = h("div.stack");
  let choice;

  function choose(file) {
    choice?.abort();
    choice = new AbortController();
    fill(outcome, importView(file, AbortSignal.any([signal, choice.signal])));
  }

  const accept = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods";
  const importCard = card(
    text.importTitle,
    h("p.muted", text.importIntro),
    dropzone({ label: text.file, hint: text.formats, accept }, choose),
    h("p.hint", text.layouts),
  );
  return [h("div.transfer.split", importCard, exportCard()), outcome];
}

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
