// Beside the chat: the learning loop in three steps, and this conversation's questions to answer.

import { api, path } from "../../core/api.js";
import { h, redrawer } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { button } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { card } from "../../parts/layout.js";
import { requestCard } from "../../parts/request-card.js";
import { region } from "../../parts/states.js";
import { text as chat } from "../../wording/chat.js";

const text = chat.guide;

export function gestorSide(ask, signal) {
  const cards = new Map();
  const [guide, list] = [h("div.stack"), h("div.stack")];
  const title = h("h2.overline", { hidden: true }, text.gestorSide);
  const drawGuide = redrawer(guide, (progress) => guideView(progress, ask));
  let messages = [];

  const requestIds = () => [...new Set(messages.flatMap((message) => message.help_request_ids))];
  const unseenIds = () => requestIds().filter((id) => !cards.has(id));
  const read = () => Promise.all(unseenIds().map((id) => api.get(path`/help-requests/${id}`)));

  function show(requests) {
    for (const request of requests) {
      cards.set(request.id, requestCard(request));
      list.prepend(cards.get(request.id).element);
    }
    title.hidden = cards.size === 0;
  }

  /** The link to a card is shown before the card has been read. */
  async function focusOn(id) {
    const link = document.activeElement;
    if (!cards.has(id)) await view.refresh();
    if (document.activeElement === link) await cards.get(id)?.focus();
  }

  const view = region(read, show, list);
  const refreshCards = () => Promise.all([...cards.values()].map((one) => one.refresh()));
  onEvents(["help", "answer", "review"], refreshCards, signal);
  drawGuide(progressOf(messages));

  return {
    element: h("aside.stack", card(text.title, guide), title, view.element),
    focusOn,
    follow(latest) {
      messages = latest;
      drawGuide(progressOf(messages));
      if (messages.at(-1).help_request_ids.some((id) => !cards.has(id))) view.refresh();
    },
  };
}

/** How many steps the conversation shows to be done, and what to ask again, and where. */
function progressOf(messages) {
  const isReply = (index) => messages[index - 1]?.author === "user";
  const isBacked = ({ outcome, sources }) =>
    outcome !== "clarify" && sources.some((source) => source.kind !== "gestor");
  const after = (start, test) =>
    messages.findIndex((message, index) => index > start && test(message, index));
  const asked = after(0, (message) => message.help_request_ids.length > 0);
  if (asked < 0) return { done: 0 };
  const learned = after(asked, (message, index) => isBacked(message) && !isReply(index));
  if (learned < 0) return { done: 1 };
  if (after(learned, (message, index) => isBacked(message) && isReply(index)) > 0)
    return { done: 3 };
  const answered = messages[learned].sources.find(({ kind }) => kind === "gestor")?.help_request_id;
  const escalation = messages.findIndex((message) => message.help_request_ids.includes(answered));
  const reply = escalation > 0 && isReply(escalation) ? escalation : asked;
  const fact = messages[learned].sources.find(({ kind }) => kind === "fact");
  return {
    done: 2,
    question: messages[reply - 1].text,
    hospital: fact?.hospital_id ?? messages[reply].state?.hospital_id,
  };
}

function guideView({ done, question, hospital }, ask) {
  const steps = text.steps.map(([title, hint], index) =>
    h(
      "li",
      { class: index < done && "done", "aria-current": index === done && "step" },
      h("span.step", { "aria-hidden": "true" }, index < done ? icon("check") : index + 1),
      h(
        "div",
        h("strong", title),
        index < done && h("span.unseen", text.done),
        index >= done && h("p.hint", hint),
      ),
    ),
  );
  return [
    h("ol.steps", steps),
    question && button(text.again, () => ask(question, hospital), { kind: "primary" }),
    done === steps.length && h("p.hint", text.finished),
  ];
}
