// Who did what to a fact, and undoing the last of it.

import { api } from "../core/api.js";
import { h } from "../core/dom.js";
import { moment } from "../core/format.js";
import { session } from "../core/session.js";
import { text as knowledge } from "../wording/knowledge.js";
import { button } from "./controls.js";
import { meta } from "./layout.js";
import { cursorPager } from "./lists.js";
import { drawnRegion } from "./states.js";

const text = knowledge.fact;
const VERSIONS_SHOWN = 6;

export function factHistory(address, finish) {
  const pager = cursorPager(() => view.refresh());
  const read = () =>
    Promise.all([
      api.get(`${address}/history`, { limit: VERSIONS_SHOWN, cursor: pager.cursor() }),
      api.get(`${address}/undo`),
    ]);

  function undoing({ version, value }) {
    const body = { version, author: session.author };
    const undo = () => finish(api.post(`${address}/undo`, body), text.undone);
    const outcome = value ? text.undoRestores(value) : text.undoRemoves;
    return h("div.spread.undo", h("p.hint.said", outcome), button(text.undo, undo));
  }

  const draw = ([{ items, next }, preview]) =>
    items.length > 0 && [
      h("h3.overline", text.history),
      preview.possible && undoing(preview),
      h("ol.rows", items.map(versionView)),
      pager.controls(next),
    ];
  const view = drawnRegion(read, draw);
  return { element: h("section.history", view.element), refresh: view.refresh };
}

const versionView = (version) =>
  h(
    "li",
    h(
      "div",
      h("p.said", { class: !version.value && "muted" }, version.value ?? text.gone),
      meta(
        text.version(version.version),
        text.causes[version.cause],
        version.author,
        version.approved_by && text.approvedBy(version.approved_by),
        moment(version.updated_at),
      ),
      version.confirmations.map(({ author, at }) => meta(text.confirm, author, moment(at))),
    ),
  );
