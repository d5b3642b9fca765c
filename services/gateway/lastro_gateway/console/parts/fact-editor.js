// One fact: change it, confirm it, remove it, and see or undo its history.

import { api, path } from "../core/api.js";
import { isYesNo, labelOf } from "../core/attributes.js";
import { fill, h } from "../core/dom.js";
import { upperFirst } from "../core/format.js";
import { session } from "../core/session.js";
import { actions, button, checkbox, field, form, input, select, submit, textarea } from "./controls.js";
import { openDialog } from "./dialog.js";
import { factHistory } from "./fact-history.js";
import { callout } from "./layout.js";
import { toast } from "./toast.js";
import { text as common } from "../wording/common.js";
import { text as knowledge } from "../wording/knowledge.js";

const text = knowledge.fact;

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
    const history = factHistory(address, finish);
    const asksYesNo = isYesNo(attribute) || fact?.available != null;
    const editor = factForm(fact, address, { finish, asksYesNo, onConflict: history.refresh });
    return h("div.stack", editor, history.element);
  });
}

function factForm(fact, address, { finish, asksYesNo, onConflict }) {
  const conflict = h("div.stack", { role: "alert" });
  let seen = fact?.version ?? 0;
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
  value.addEventListener("input", () => {
    if (!chosen) available.value = "";
  });

  /** A colleague's newer value is shown first. Asking again then goes over it. */
  async function write(send, message) {
    try {
      await finish(send({ version: seen, author: session.author }), message);
    } catch (error) {
      if (error.code !== "FACT_CHANGED") throw error;
      seen = error.details.current_version;
      const theirs = h("p.said", h("strong", error.details.value ?? text.gone));
      fill(conflict, callout("warn", "alert", h("p", error.message), theirs, h("p", text.conflict)));
      onConflict();
    }
  }

  function save(values) {
    const body = {
      value: values.value,
      question: values.question || null,
      available: JSON.parse(values.available || "null"),
      agency_wide: "agency_wide" in values,
      valid_from: values.valid_from || null,
    };
    return write((signed) => api.put(address, { ...body, ...signed }), text.saved);
  }
  function confirm() {
    const body = { version: fact.version, author: session.author };
    return finish(api.post(`${address}/confirm`, body), text.confirmed);
  }
  const lift = () =>
    finish(api.delete(`${address}/notice`, { author: session.author }), text.lifted);
  const remove = () => write((signed) => api.delete(address, signed), text.removed);

  return form(
    "form.stack",
    save,
    fact?.stale && callout("warn", "clock", text.isStale),
    fact?.notice &&
      callout("warn", "alert", h("p.said", text.notice(fact.notice)), actions(button(text.lift, lift))),
    field(text.question, question, text.questionHint),
    field(text.value, value),
    asksYesNo && field(text.available, available),
    field(text.validFrom, input("valid_from", { type: "date" }), text.validFromHint),
    checkbox("agency_wide", text.agencyWide, fact?.agency_wide),
    conflict,
    actions(
      submit(common.save),
      fact?.stale && button(text.confirm, confirm),
      fact && button(common.remove, remove, { kind: "quiet" }),
    ),
  );
}
