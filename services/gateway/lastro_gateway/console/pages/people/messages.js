// A conversation's messages. Each is drawn once, so that a voice note plays through an update.

import { h, redrawer } from "../../core/dom.js";
import { moment } from "../../core/format.js";
import { actions, button } from "../../parts/controls.js";
import { badge, meta } from "../../parts/layout.js";
import { scrollingLog } from "../../parts/scrolling-log.js";
import { text as common } from "../../wording/common.js";
import { text as people } from "../../wording/people.js";
import { attachmentView } from "./attachment.js";

const text = people.conversation;
const TONES = { invited: "warn", pending: "warn", undelivered: "bad", failed: "bad" };

export function messageLog(address, showEarlier, keep) {
  const views = new Map();
  const earlier = actions(button(text.earlier, showEarlier, { kind: "quiet" }));
  const { element, isAtEnd, scrollToEnd } = scrollingLog(text.transcript, earlier);

  function show(messages, hasEarlier) {
    const atEnd = isAtEnd();
    const ids = new Set(messages.map(({ id }) => id));
    for (const [id, view] of views) if (!ids.has(id) && views.delete(id)) view.element.remove();
    earlier.hidden = !hasEarlier;
    let previous = earlier;
    let question;
    for (const message of messages) {
      if (message.author === "user") question = message.attachments.length ? "" : message.text;
      if (!views.has(message.id)) {
        views.set(message.id, messageView(message, address, keep.bind(null, question)));
        previous.after(views.get(message.id).element);
      }
      views.get(message.id).update(message);
      previous = views.get(message.id).element;
    }
    if (atEnd) scrollToEnd();
  }

  return { element, show, scrollToEnd };
}

function messageView(message, address, keep) {
  const isTheirs = message.author === "user";
  const isGestors = !isTheirs && Boolean(message.sender);
  const [said, footer] = [h("p.said"), h("div")];
  const drawText = redrawer(said, (words) => words);
  const drawFooter = redrawer(footer, (delivery) => [
    meta(
      !isTheirs && (message.sender ?? common.product),
      h("time", { datetime: message.created_at }, moment(message.created_at)),
      delivery && badge(text.deliveries[delivery.state], TONES[delivery.state]),
      isGestors && button(people.keep.action, () => keep(message.text), { kind: "link" }),
    ),
    delivery?.reason && h("p.hint", delivery.reason),
  ]);
  const files = message.attachments.map((file) => attachmentView(file, address));
  return {
    element: h(
      "article.message",
      { class: isTheirs ? "theirs" : isGestors ? "ours by-gestor" : "ours" },
      h("div.bubble", said, files),
      footer,
    ),
    update(latest) {
      drawText(latest.text);
      drawFooter(latest.delivery);
    },
  };
}
