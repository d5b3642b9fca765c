import { fill, h } from "../../core/dom.js";
import { clock } from "../../core/format.js";
import { button } from "../../parts/controls.js";
import { badge, meta } from "../../parts/layout.js";
import { scrollingLog } from "../../parts/scrolling-log.js";
import { text } from "../../wording/chat.js";
import { sourcesView } from "./sources.js";

export function transcript(welcome, onAnswer, say) {
  const messages = [];
  const links = new Map();
  const choices = h("div.chips", { role: "group", "aria-label": text.choices });
  const unsent = new Set();
  const { element, isAtEnd, scrollToEnd } = scrollingLog(text.transcript, welcome);
  const lastSeq = () => messages.at(-1)?.seq ?? 0;
  const isEmpty = () => messages.length + unsent.size === 0;

  /** The link from a question that went to the gestor to its card, until it is answered. */
  function linkFor({ outcome, help_request_ids: [id] }) {
    if (!(onAnswer && id && text.outcomes[outcome])) return null;
    links.set(
      id,
      button(text.answerAsGestor, () => onAnswer(id), { kind: "link" }),
    );
    return links.get(id);
  }

  /** Says whether the message is new. Someone who has scrolled up to read is left there. */
  function add(message) {
    if (message.seq <= lastSeq()) return false;
    const atEnd = isAtEnd();
    messages.push(message);
    welcome.remove();
    for (const { help_request_id } of message.sources)
      links.get(help_request_id)?.parentElement?.remove();
    const waiting = [...unsent];
    const view = messageView(message, linkFor(message));
    element.insertBefore(view, waiting[0]?.view ?? null);
    // Choices stand until the doctor next speaks.
    if (message.author === "user") choices.remove();
    else if (message.choices.length > 0)
      view.lastChild.before(fill(choices, choiceButtons(message.choices, say)));
    if (message.author === "user") waiting.find(({ said }) => said === message.text)?.remove();
    for (const one of waiting) if (one.replySeq <= message.seq) one.remove();
    if (atEnd) scrollToEnd();
    return true;
  }

  /** Stands in for a message on its way, until the stored one, or its reply, is in the log. */
  function showUnsent(said) {
    const one = {
      said,
      view: unsentView(said),
      remove() {
        unsent.delete(one);
        one.view.remove();
        if (isEmpty()) element.append(welcome);
      },
      removeAt(replySeq) {
        one.replySeq = replySeq;
        if (replySeq <= lastSeq()) one.remove();
      },
    };
    unsent.add(one);
    choices.remove();
    welcome.remove();
    element.append(one.view);
    scrollToEnd();
    return one;
  }

  return { element, messages, add, showUnsent, isEmpty, lastSeq, scrollToEnd };
}

const unsentView = (said) =>
  h("article.message.user", h("div.bubble", h("p.said", said)), meta(text.sending));

/** Each says what the doctor would otherwise type. */
const choiceButtons = (choices, say) =>
  choices.map((choice) => button(choice.label, () => say(choice.text), { kind: "chip" }));

function messageView(message, link) {
  const outcome = text.outcomes[message.outcome];
  return h(
    "article.message",
    { class: message.author },
    h("span.unseen", `${text.authors[message.author]}: `),
    h(
      "div.bubble",
      h("p.said", message.text),
      message.sources.length > 0 && sourcesView(message.sources),
    ),
    meta(
      h("time", { datetime: message.created_at }, clock(message.created_at)),
      outcome && badge(outcome, "warn"),
      link,
    ),
  );
}
