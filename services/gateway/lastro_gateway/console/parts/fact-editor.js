// One fact: change it, confirm it, remove it, and see or undo its history.

import { api, path } from "../core/api.js";
import { isYesNo, labelOf } from "../core/attributes.js";
import { h } from "../core/dom.js";
import { moment, upperFirst } from "../core/format.js";
import { session } from "../core/session.js";
import { actions, button, checkbox, field, form, input, select, submit, textarea } from "./controls.js";
import { openDialog } from "./dialog.js";
import { callout, meta } from "./layout.js";
import { cursorPager } from "./lists.js";
import { drawnRegion } from "./states.js";
import { toast } from "./toast.js";
import { text as common } from "../wording/common.js";
import { text as knowledge } from "../wording/knowledge.js";

const text = knowledge.fact;
const VERSIONS_SHOWN = 6;

export async function editFact(hospital, attribute, onChange) {
  const address = path`/hospitals/${hospital.id}/facts/${attribute}`;
  // Read afresh: lists across hospitals leave passwords out, and saving that would erase them.
  const facts = await api.all(path`/hospitals/${hospital.id}/facts`, { attribute });
  const fact = facts.find((one) => one.hospital_id === hospital.id && one.attribute === attribute);
  const title = fact ? upperFirst(fact.label) : labelOf(attribute);

  openDialog({ title, subtitle: hospital.name }, (close) => {
    async function finish(change, message) {
      await change;
      await onChange?.();
      close();
      toast(message);
    }
    const editor = factForm(fact, address, finish, isYesNo(attribute) || fact?.available != null);
    return h("div.stack", editor, history(address, finish));
  });
}

function factForm(fact, address, finish, asksYesNo) {
  const available = select("available", Object.entries(text.availabilities), {
    value: String(fact?.available ?? ""),
  });
  const value = textarea("value", { value: fact?.value, required: true, autofocus: true });
  // A fact keeps its question when none is sent, so one that it has cannot be left blank.
  const asked = fact?.question;
  const question = input("question", { value: asked, maxlength: 2000, required: Boolean(asked) });
  let chosen = false;
  available.addEventListener("change", () => (chosen = true));
  // New words may say the opposite of the old ones, so the old yes or no is not carried over.
  value.addEventListener("input", () => chosen || (available.value = ""));

  function save(values) {
    const body = {
      value: values.value,
      question: values.question || null,
      available: JSON.parse(values.available || "null"),
      agency_wide: "agency_wide" in values,
    };
    return finish(api.put(address, { ...body, author: session.author }), text.saved);
  }
  function confirm() {
    const body = { version: fact.version, author: session.author };
    return finish(api.post(`${address}/confirm`, body), text.confirmed);
  }
  const lift = () => finish(api.delete(`${address}/notice`), text.lifted);
  const remove = () => finish(api.delete(address), text.removed);

  return form(
    "form.stack",
    save,
    fact?.stale && callout("warn", "clock", text.isStale),
    fact?.notice &&
      callout("warn", "alert", h("p.said", text.notice(fact.notice)), actions(button(text.lift, lift))),
    field(text.question, question, text.questionHint),
    field(text.value, value),
    asksYesNo && field(text.available, available),
    checkbox("agency_wide", text.agencyWide, fact?.agency_wide),
    actions(
      submit(common.save),
      fact?.stale && button(text.confirm, confirm),
      fact && button(common.remove, remove, { kind: "quiet" }),
    ),
  );
}

function history(address, finish) {
  const pager = cursorPager(() => view.refresh());
  const read = () =>
    api.get(`${address}/history`, { limit: VERSIONS_SHOWN, cursor: pager.cursor() });
  const undo = ({ version }) =>
    button(text.undo, () => finish(api.post(`${address}/undo`, { version }), text.undone));

  const draw = ({ items, next }) =>
    items.length > 0 && [
      h("h3.overline", text.history),
      h(
        "ol.rows",
        items.map((one, index) => versionView(one, index === 0 && !pager.cursor() && undo(one))),
      ),
      pager.controls(next),
    ];
  const view = drawnRegion(read, draw);
  return h("section.history", view.element);
}

const versionView = (version, undo) =>
  h(
    "li",
    h(
      "div",
      h("p.said", { class: !version.value && "muted" }, version.value ?? text.gone),
      meta(
        text.version(version.version),
        text.causes[version.cause],
        version.author,
        moment(version.updated_at),
      ),
    ),
    undo && h("div", undo),
  );
