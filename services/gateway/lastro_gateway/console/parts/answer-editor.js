// Answer a question before a doctor asks it: any one, or a hospital's gaps one after another.

import { api, path } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { upperFirst } from "../core/format.js";
import { session } from "../core/session.js";
import { text as common } from "../wording/common.js";
import { text as knowledge } from "../wording/knowledge.js";
import { actions, button, checkbox, field, form, input, submit, textarea } from "./controls.js";
import { openDialog } from "./dialog.js";
import { meta } from "./layout.js";
import { toast } from "./toast.js";

const text = knowledge.answer;

const store = (hospital, answer, options) =>
  api.post(path`/hospitals/${hospital.id}/facts`, { ...answer, author: session.author }, options);

/** Given an agency-wide `rule`, the answer is this hospital's exception to it. */
export function addAnswer(hospital, onSaved, rule) {
  const asked = rule && (rule.question ?? `${upperFirst(rule.label)}?`);
  openDialog({ title: rule ? text.exception : text.add, subtitle: hospital.name }, (close) => {
    async function save({ question, value, agency_wide }, options) {
      await store(hospital, { question, value, agency_wide: Boolean(agency_wide) }, options);
      await onSaved();
      close();
      toast(knowledge.fact.saved);
    }
    const question = input("question", { value: asked, required: true, readonly: Boolean(rule) });
    return form(
      "form.stack",
      save,
      field(text.question, question, knowledge.fact.questionHint),
      field(knowledge.fact.value, textarea("value", { required: true, autofocus: Boolean(rule) })),
      !rule && checkbox("agency_wide", knowledge.fact.agencyWide),
      actions(submit(common.save)),
    );
  });
}

export function fillGaps(hospital, missing, onSaved) {
  const step = h("div");
  let saved = 0;

  function show(at) {
    if (at === missing.length) return dialog.close();
    const { question, hospitals } = missing[at];
    const box = textarea("value", { required: true });
    async function save({ value }, options) {
      await store(hospital, { question, value }, options);
      saved += 1;
      show(at + 1);
    }
    const editor = form(
      "form.stack",
      save,
      meta(text.progress(at + 1, missing.length), text.answeredAt(hospitals)),
      field(upperFirst(question), box),
      actions(
        submit(text.saveAndNext),
        button(text.skip, () => show(at + 1), { kind: "quiet" }),
      ),
    );
    fill(step, editor);
    box.focus();
  }

  const dialog = openDialog({ title: text.gaps, subtitle: hospital.name }, () => step);
  dialog.addEventListener("close", () => {
    if (saved) toast(text.savedCount(saved));
    onSaved();
  });
  show(0);
}
