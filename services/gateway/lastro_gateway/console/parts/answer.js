// A gestor's answer, with what Lastro made of it.

import { api, path } from "../core/api.js";
import { h } from "../core/dom.js";
import { ago } from "../core/format.js";
import { session } from "../core/session.js";
import { text as common } from "../wording/common.js";
import { text as queue } from "../wording/queue.js";
import { actions, button, field, form, submit, textarea } from "./controls.js";
import { confirmFirst, openDialog } from "./dialog.js";
import { callout, meta } from "./layout.js";
import { reviewPanel } from "./review.js";

const text = queue.answer;
const LOOKS = {
  pending: ["clock"],
  learned: ["check", "good"],
  review: ["clock", "warn"],
  nothing: ["info"],
  failed: ["alert", "bad"],
};

/** `reviews` are those that the answer waits for. */
export function answerView({ answer, reviews }, onChange) {
  if (answer.retracted) return meta(text.retracted, answer.author);
  const address = path`/help-requests/${answer.help_request_id}/answers/${answer.id}`;
  const retract = () => api.delete(address).then(onChange);
  const link = (label, action) => button(label, action, { kind: "link", key: label + answer.id });
  return h(
    "div.stack.tight",
    !reviews.some(({ value }) => value === answer.text) && h("blockquote", answer.text),
    meta(
      answer.author,
      ago(answer.created_at),
      link(text.correct, () => correct(answer, address, onChange)),
      link(text.retract, () => confirmFirst(text.retracting, retract)),
    ),
    (reviews.length === 0 || answer.learned.length > 0) && resultOf(answer),
    reviews.map((review) => reviewPanel(review, onChange)),
  );
}

function resultOf({ result, learned, reason }) {
  const [symbol, tone] = LOOKS[result];
  const details = result === "pending" ? [] : [...learned, reason].filter(Boolean);
  return callout(
    tone,
    symbol,
    h("strong", text.results[result]),
    details.map((line) => h("p", line)),
  );
}

function correct(answer, address, onChange) {
  openDialog({ title: text.correcting, subtitle: text.correctingHint }, (close) =>
    form(
      "form.stack",
      async (values) => {
        await api.patch(address, { text: values.text, author: session.author });
        await onChange();
        close();
      },
      field(queue.request.answer, textarea("text", { value: answer.text, required: true })),
      actions(submit(common.save)),
    ),
  );
}
