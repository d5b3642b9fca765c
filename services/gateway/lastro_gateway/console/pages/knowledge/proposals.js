// A document's proposed answers, to be marked and decided together.

import { ApiError, api, path } from "../../core/api.js";
import { h, uniqueId } from "../../core/dom.js";
import { upperFirst } from "../../core/format.js";
import { session } from "../../core/session.js";
import { actions, button, field, textarea } from "../../parts/controls.js";
import { openForm } from "../../parts/dialog.js";
import { badge, callout, meta } from "../../parts/layout.js";
import { toast } from "../../parts/toast.js";
import { text } from "../../wording/documents.js";

/** `marks` keeps what the person ticked and unticked, from one drawing to the next. */
export function proposalsView(document, reviews, marks, refresh) {
  const boxes = reviews.map((review) => {
    const checked = marks.get(review.id) ?? !review.needs_attention;
    const attributes = { type: "checkbox", id: uniqueId(), value: review.id, checked };
    return h("input", { ...attributes, onchange: ({ target }) => mark([target], target.checked) });
  });
  const onchange = ({ target }) => mark(boxes, target.checked);
  const all = h("input", { type: "checkbox", "aria-label": text.all, onchange });
  const count = h("span");
  const marked = () => boxes.filter((box) => box.checked).map((box) => box.value);

  function mark(changed, checked) {
    for (const box of changed) {
      box.checked = checked;
      marks.set(box.value, checked);
    }
    const { length } = marked();
    all.checked = length === boxes.length;
    all.indeterminate = length > 0 && !all.checked;
    count.textContent = text.marked(length, boxes.length);
  }

  async function decide(verdict) {
    const review_ids = marked();
    if (!review_ids.length) throw new ApiError(0, { message: text.noneMarked });
    const body = { review_ids, author: session.author };
    const done = await api.post(path`/documents/${document.id}/${verdict}`, body);
    toast(text.decided[verdict](done.decided) + (done.passed_over ? text.passedOver : ""));
    for (const id of review_ids) marks.delete(id);
    await refresh();
  }

  mark([]);
  const flagged = reviews.filter((review) => review.needs_attention).length;
  return h(
    "section.card.stack.proposals",
    { "aria-label": text.proposals },
    h(
      "div.spread.bulk",
      h("label.check", all, count),
      actions(
        button(text.reject, () => decide("reject"), { key: "reject" }),
        button(text.approve, () => decide("approve"), { kind: "primary", key: "approve" }),
      ),
    ),
    flagged > 0 && h("p.hint", text.unmarked(flagged)),
    h(
      "ul",
      reviews.map((review, at) => proposalOf(document, review, boxes[at], refresh)),
    ),
  );
}

function stateOf({ value, current_value, replaces }) {
  if (!value) return "removed";
  if (current_value && current_value !== value) return replaces ? "changed" : "replaces";
}

function proposalOf(document, review, box, refresh) {
  const [state, label] = [stateOf(review), upperFirst(review.label)];
  const editing = { kind: "quiet", name: text.editOne(label), key: review.id };
  return h(
    "li",
    box,
    h(
      "div.stack.tight",
      meta(
        h("label", { for: box.id }, h("strong", label)),
        review.page && text.page(review.page),
        review.times_asked && [text.asked(review.times_asked), ", ", review.document],
        review.hospital_id !== document.hospital_id && review.hospital_name,
        state && badge(text.states[state], "warn"),
      ),
      state && h("p.said.muted", text.before, h("del", review.current_value)),
      h("p.said", review.value || text.willGo),
      review.concerns.length > 0 && callout("warn", "alert", review.explanation),
    ),
    review.value && button(text.edit, () => edit(review, refresh), editing),
  );
}

function edit(review, refresh) {
  const box = (name, rows) => textarea(name, { value: review[name], rows, required: true });
  const approve = (values) =>
    api.post(path`/reviews/${review.id}/approve`, { ...values, author: session.author });
  openForm(
    text.editing,
    text.save,
    (values) => approve(values).then(refresh),
    field(text.question, box("question", 2)),
    field(text.value, box("value", 8)),
  );
}
