// A question that waits for a gestor, answered in place.

import { href } from "../core/address.js";
import { api, path } from "../core/api.js";
import { labelOf } from "../core/attributes.js";
import { h, redrawer } from "../core/dom.js";
import { draftOf } from "../core/drafts.js";
import { ago } from "../core/format.js";
import { session } from "../core/session.js";
import { text as queue } from "../wording/queue.js";
import { answerView } from "./answer.js";
import { candidatesView } from "./candidates.js";
import { actions, button, checkbox, form, messageBox, submit } from "./controls.js";
import { confirmFirst } from "./dialog.js";
import { badge, meta } from "./layout.js";
import { region } from "./states.js";

const text = queue.request;
const WAITING = new Set(["pending", "review"]);
const FIRST_POLL_MS = 300;
const LAST_POLL_MS = 5_000;

export function requestCard(first) {
  const address = path`/help-requests/${first.id}`;
  const [summary, answers] = [h("div.stack.tight"), h("div.answers", { "aria-live": "polite" })];
  const drawSummary = redrawer(summary, summaryOf);
  const drawAnswers = redrawer(answers, (all) => all.map((one) => answerView(one, changed)));
  const candidates = h("section.candidates");
  const drawCandidates = redrawer(candidates, (request) => candidatesView(request, reuse));
  const box = messageBox("text", {
    "aria-label": text.answer,
    placeholder: text.placeholders[first.kind],
  });
  const draft = draftOf(box, `answer.${first.id}`);
  const reopening = actions(button(text.reopen, reopen));
  const reply = form(
    "form.stack.tight",
    send,
    box,
    actions(
      submit(text.send),
      button(text.cancel, () => confirmFirst(text.cancelling, cancel), { kind: "quiet" }),
      first.kind === "hospital" && checkbox("verbatim", text.verbatim),
    ),
  );
  let touched = false;
  let poll = { wait: FIRST_POLL_MS };
  const view = region(
    async (known) => withReviews(known ?? (await api.get(address))),
    show,
    h("div.stack", summary, answers, reply, candidates, reopening),
    first,
  );
  const element = h(
    "article.card.request",
    { tabindex: -1, "aria-label": first.question },
    view.element,
  );

  function show({ request, reviewed }) {
    drawSummary({ ...request, answers: null, candidates: null });
    drawAnswers(reviewed);
    const isBeingAnswered = request.answers.some(({ result }) => WAITING.has(result));
    const reusable = isBeingAnswered ? [] : request.candidates;
    drawCandidates({ candidates: reusable, hospital_id: request.hospital_id });
    // Someone else may have answered first: a draft stays, and can still be sent.
    const done = request.status !== "open" && !box.value;
    if (done && reply.contains(document.activeElement)) element.focus({ preventScroll: true });
    reply.hidden = done;
    reopening.hidden = request.status !== "cancelled";
    pollWhile(reviewed.some((one) => one.isAboutToChange));
  }

  /** An answer's result is stored a moment after the event that announces it. */
  function pollWhile(pending) {
    clearTimeout(poll.timer);
    const again = () => element.isConnected && view.refresh();
    poll = pending
      ? { timer: setTimeout(again, poll.wait), wait: Math.min(poll.wait * 1.5, LAST_POLL_MS) }
      : { wait: FIRST_POLL_MS };
  }

  function changed() {
    touched = true;
    return view.refresh();
  }

  async function send({ text: said, verbatim }, options) {
    const answer = { text: said, author: session.author, reply_text: verbatim ? said : null };
    touched = true;
    await api.post(`${address}/answers`, answer, options);
    if (draft.get().trim() === said) {
      draft.set("");
      reply.reset();
    }
    await changed();
  }

  async function reuse({ hospital_id, attribute }) {
    touched = true;
    await api.post(`${address}/link`, { hospital_id, attribute, author: session.author });
    element.focus({ preventScroll: true });
    await changed();
  }

  function cancel() {
    touched = true;
    return api.post(`${address}/cancel`).then(changed);
  }

  async function reopen() {
    touched = true;
    await api.post(`${address}/reopen`).then(changed);
    box.focus();
  }

  return {
    element,
    // The list may have been read before the change that was made here.
    update: (listed) => view.refresh(touched ? undefined : listed),
    refresh: () => view.refresh(),
    isInUse: () => touched || box.value !== "" || element.contains(document.activeElement),
    focus: () => view.ready.then(() => (reply.hidden ? element : box).focus()),
  };
}

async function withReviews(request) {
  const reviewed = request.answers.map(async (answer) => {
    const all = await Promise.all(answer.review_ids.map((id) => api.find(path`/reviews/${id}`)));
    const reviews = all.filter((review) => review?.status === "pending");
    const isDecided = all.some((review) => review && !reviews.includes(review));
    return { answer, reviews, isAboutToChange: answer.result === "pending" || isDecided };
  });
  return { request, reviewed: await Promise.all(reviewed) };
}

const askerLink = ({ conversation_id: conversa, name }) =>
  h("a", { href: href("medicos", { conversa }) }, name === conversa ? text.unnamed : name);

function summaryOf(request) {
  const isOpen = request.status === "open";
  return [
    h(
      "div.spread",
      meta(
        h("strong", request.hospital_name ?? text.kinds[request.kind]),
        request.personal ? text.personal : request.attribute && labelOf(request.attribute),
      ),
      !isOpen && badge(text.statuses[request.status], request.status === "answered" && "good"),
      isOpen && request.urgent && badge(text.urgent, "bad"),
      isOpen && request.waiting > 1 && badge(text.waiting(request.waiting), "warn"),
    ),
    h(
      "h2.question",
      request.kind === "catalog_term"
        ? text.termIn(request.topic, request.question)
        : request.question,
    ),
    meta(
      ...request.askers.map(askerLink),
      ago(request.created_at),
      request.demand > 1 && text.demand(request.demand),
    ),
    request.known && h("p.hint", text.known, request.known),
  ];
}
