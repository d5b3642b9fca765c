// A fact that waits for a gestor's verdict.

import { api, path } from "../../core/api.js";
import { labelOf } from "../../core/attributes.js";
import { fill, h, redrawer } from "../../core/dom.js";
import { ago, percent } from "../../core/format.js";
import { session } from "../../core/session.js";
import { actions, button } from "../../parts/controls.js";
import { editFact } from "../../parts/fact-editor.js";
import { badge, callout, meta } from "../../parts/layout.js";
import { text as common } from "../../wording/common.js";
import { text as queue } from "../../wording/queue.js";

const text = queue.review;
// A new value settles these by itself.
const REWRITABLE = new Set(["stale", "disputed"]);

export function reviewCard(review) {
  const words = text.reasons[review.reason] ?? text.reasons.low_confidence;
  const summary = h("div.stack.tight");
  const update = redrawer(summary, (latest) => summaryOf(latest, words));
  const choice = (verdict, kind) => button(words[verdict], () => decide(verdict), { kind });
  const footer = h(
    "div",
    { "aria-live": "polite" },
    actions(
      choice("approve", "primary"),
      choice("reject"),
      REWRITABLE.has(review.reason) && button(text.rewrite, rewrite),
    ),
  );
  const element = h(
    "article.card.stack",
    { tabindex: -1, "aria-label": words.label },
    summary,
    footer,
  );
  let deciding = false;
  let touched = false;
  let closed = false;

  function rewrite() {
    touched = true;
    return editFact({ id: review.hospital_id, name: review.hospital_name }, review.attribute);
  }

  async function decide(verdict) {
    deciding = true;
    try {
      await api.post(path`/reviews/${review.id}/${verdict}`, { author: session.author });
      close(text.decided(words[verdict]));
    } finally {
      deciding = false;
    }
  }

  function close(message) {
    closed = true;
    if (footer.contains(document.activeElement)) element.focus({ preventScroll: true });
    fill(footer, callout("good", "check", message));
  }

  update(review);
  return {
    element,
    update,
    refresh: () => closed || deciding || close(text.settledElsewhere),
    isInUse: () => closed || deciding || touched || element.contains(document.activeElement),
  };
}

function summaryOf(review, words) {
  const proposes = review.value !== review.current_value;
  // An objection that offers no value of its own can only remove the fact.
  const removes = review.reason === "disputed" && review.value === review.question;
  const entry = (term, value) => value && h("div", h("dt", term), h("dd", value));
  return [
    h(
      "div.spread",
      meta(h("strong", review.hospital_name), labelOf(review.attribute)),
      badge(words.label, "warn"),
    ),
    h("h2.question", words.ask),
    h(
      "dl.pairs",
      entry(text.current, review.current_value),
      proposes && entry(text.proposed, removes ? text.removal : review.value),
      entry(words.quote, review.question && `“${review.question}”`),
    ),
    meta(
      review.author ?? common.origins[review.source],
      ago(review.created_at),
      review.reason === "low_confidence" && text.confidence(percent(review.confidence)),
    ),
  ];
}
