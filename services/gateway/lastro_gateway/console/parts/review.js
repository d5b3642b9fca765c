// What waits for a gestor's verdict: on a card of its own, or under the answer that it holds.

import { api, path } from "../core/api.js";
import { fill, h, redrawer } from "../core/dom.js";
import { ago, upperFirst } from "../core/format.js";
import { session } from "../core/session.js";
import { text as common } from "../wording/common.js";
import { text } from "../wording/reviews.js";
import { actions, button, field, textarea } from "./controls.js";
import { openForm } from "./dialog.js";
import { badge, callout, meta } from "./layout.js";

const OF_AN_ANSWER = new Set(["held", "low_confidence"]);
const WITH_A_QUESTION = new Set(["held", "screened"]);

const wordsFor = (review) => text.reasons[review.attribute ? review.reason : "passed_on"];
const canGoToAsker = (review) => OF_AN_ANSWER.has(review.reason) && review.answer_id;
const sharesQuestion = (review) =>
  WITH_A_QUESTION.has(review.reason) && review.attribute && review.question;

export function reviewCard(first) {
  const [summary, footer] = [h("div.stack.tight"), h("div", { "aria-live": "polite" })];
  const update = redrawer(summary, (review) => [headOf(review), proposalOf(review)]);
  const label = wordsFor(first).label;
  const element = h("article.card.stack", { tabindex: -1, "aria-label": label }, summary, footer);
  let touched = false;
  let closed = false;

  function close(message) {
    closed = true;
    if (footer.contains(document.activeElement)) element.focus({ preventScroll: true });
    fill(footer, callout("good", "check", message));
  }

  function decided(review, choice) {
    update(review);
    close(text.decided(choice));
  }

  footer.addEventListener("click", () => (touched = true));
  fill(footer, choicesFor(first, decided));
  update(first);
  return {
    element,
    update,
    refresh: () => closed || close(text.settledElsewhere),
    isInUse: () => closed || touched || element.contains(document.activeElement),
  };
}

export const reviewPanel = (review, onDecided) =>
  h(
    "section.review.stack.tight",
    { "aria-label": wordsFor(review).label },
    h("h3", wordsFor(review).ask),
    proposalOf(review),
    choicesFor(review, onDecided),
  );

const headOf = (review) => [
  h(
    "div.spread",
    meta(
      h("strong", review.hospital_name ?? text.noHospital),
      review.attribute && upperFirst(review.label),
      review.author ?? common.origins[review.source],
      ago(review.created_at),
    ),
    badge(wordsFor(review).label, "warn"),
  ),
  h("h2.question", wordsFor(review).ask),
];

function proposalOf(review) {
  const words = wordsFor(review);
  const entry = (term, value) => term && value && h("div", h("dt", term), h("dd.said", value));
  const quote = sharesQuestion(review) ? text.sharedQuestion : words.quote;
  return [
    h(
      "dl.pairs",
      entry(quote, review.question && `“${review.question}”`),
      review.current_value !== review.value && entry(text.current, review.current_value),
      entry(words.value, review.value || h("strong", text.removal)),
    ),
    words.explains && h("p.hint", review.explanation),
  ];
}

function choicesFor(review, onDecided) {
  const words = wordsFor(review);
  async function decide(choice, verdict, body) {
    const address = path`/reviews/${review.id}/${verdict}`;
    await onDecided(await api.post(address, { ...body, author: session.author }), choice);
  }
  const key = (label) => label + review.id;
  const choice = (label, verdict, body, kind) =>
    button(label, () => decide(label, verdict, body), { kind, key: key(label) });
  return actions(
    choice(review.value ? words.approve : text.remove, "approve", {}, "primary"),
    words.edit && button(words.edit, () => edit(review, decide), { key: key(words.edit) }),
    canGoToAsker(review) && choice(text.askerOnly, "approve", { asker_only: true }),
    choice(words.reject, "reject"),
  );
}

function edit(review, decide) {
  const box = (name, rows) => textarea(name, { value: review[name], rows, required: true });
  const subtitle = review.attribute ? text.editingHint : text.passingOnHint;
  openForm(
    { title: text.editing, subtitle },
    text.saveAndSend,
    (values) => decide(text.edited, "approve", values),
    sharesQuestion(review) && field(text.questionField, box("question", 2)),
    field(text.valueField, box("value", 4)),
  );
}
