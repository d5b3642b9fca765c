import { api, path, withQuery } from "../../core/api.js";
import { fill, h, uniqueId } from "../../core/dom.js";
import { remembered, session } from "../../core/session.js";
import { keepSocket } from "../../core/socket.js";
import { button, chips } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { heading } from "../../parts/layout.js";
import { empty } from "../../parts/states.js";
import { toast } from "../../parts/toast.js";
import { text } from "../../wording/chat.js";
import { composer } from "./composer.js";
import { gestorSide } from "./gestor-side.js";
import { hospitalPicker } from "./hospital-picker.js";
import { transcript } from "./transcript.js";

export default function chatPage({ signal }) {
  const body = h("div.chat-layout");
  let conversation;

  function open(id) {
    conversation?.abort();
    conversation = new AbortController();
    remembered.set("conversation", id, sessionStorage);
    fill(body, conversationView(id, conversation.signal));
  }

  const newId = () => `console-${uniqueId()}`;
  signal.addEventListener("abort", () => conversation.abort());
  open(remembered.get("conversation") ?? newId());
  const restart = button([icon("plus"), text.restart], () => open(newId()));
  return h("div.page", heading(text.title, text.intro, restart), body);
}

function conversationView(id, signal) {
  const address = path`/conversations/${id}/messages`;
  const isGestor = session.may("gestor");
  const suggestions = h("div", chips(text.examples, ask));
  const picker = isGestor ? hospitalPicker((gaps) => fill(suggestions, chips(gaps, ask))) : null;
  const side = isGestor ? gestorSide(ask, signal) : null;
  const log = transcript(empty(text.welcome, text.welcomeHint, suggestions), side?.focusOn);
  const box = composer(deliver);

  function receive(message) {
    if (log.add(message)) side?.follow(log.messages);
  }

  async function deliver(said, options) {
    const reply = await api.post(address, { text: said, hospital_id: picker?.chosen() }, options);
    picker?.follow(reply.state?.hospital_id);
    if (!socket.isOpen()) (await api.all(address)).forEach(receive);
    log.scrollToEnd();
  }

  function ask(question) {
    box.say(question);
    // The button that was pressed is about to go, and a text box would raise a phone's keyboard.
    log.element.focus({ preventScroll: true });
    log.element.scrollIntoView({ block: "nearest" });
  }

  const socket = keepSocket(
    () => withQuery(path`/ws/conversations/${id}`, { after: log.lastSeq() }),
    {
      onFrame: (frame) =>
        frame.type === "message" ? receive(frame.message) : toast(frame.message),
      signal,
    },
  );

  return [h("section.card.chat", picker?.element, log.element, box.element), side?.element];
}
