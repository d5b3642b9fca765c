// What a gestor wrote to one doctor becomes an answer for all, if they choose so.

import { api, path } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { session } from "../../core/session.js";
import { actions, byName, field, form, input, select, submit, textarea } from "../../parts/controls.js";
import { openDialog } from "../../parts/dialog.js";
import { requestCard } from "../../parts/request-card.js";
import { text as people } from "../../wording/people.js";

const text = people.keep;

export async function keepReply({ question, answer, hospitalId }) {
  const choices = [["", text.choose], ...byName(await api.all("/hospitals"))];

  async function save({ hospital, ...kept }, options) {
    const body = { ...kept, author: session.author };
    const given = await api.post(path`/hospitals/${hospital}/answers`, body, options);
    const card = requestCard(await api.get(path`/help-requests/${given.help_request_id}`));
    fill(content, card.element);
    card.element.focus();
  }

  const content = h(
    "div",
    form(
      "form.stack",
      save,
      field(text.hospital, select("hospital", choices, { value: hospitalId, required: true })),
      field(text.question, input("question", { value: question, maxlength: 2000, required: true })),
      field(text.answer, textarea("text", { value: answer, required: true })),
      actions(submit(text.save)),
    ),
  );
  openDialog({ title: text.action, subtitle: text.subtitle }, () => content);
}
