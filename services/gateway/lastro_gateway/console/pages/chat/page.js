import { api, path, withQuery } from "../../core/api.js";
import { fill, h, uniqueId } from "../../core/dom.js";
import { clientState, session } from "../../core/session.js";
import { keepSocket } from "../../core/socket.js";
import { button, chips } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { heading } from "../../parts/layout.js";
import { empty } from "../../parts/states.js";
import { toast } from "../../parts/toast.js";
import { text } from "../../wording/chat.js";
import { composer } from "./composer.js";
import { gestorSide } from "./gestor-side.js";
import { noteConversation, pickConversation } from "./history.js";
import { hospitalPicker } from "./hospital-picker.js";
import { transcript } from "./transcript.js";

export default function chatPage({ signal }) {
  const body = h("div.chat-layout");
  const suggestions = h("div");
  const suggest = (questions) =>
    fill(
      suggestions,
      chips(questions, (question) => conversation.ask(question)),
    );
  const picker = session.may("gestor") ? hospitalPicker(suggest, leaveHospital) : null;
  let conversation;

  function open(id = `console-${uniqueId()}`) {
    conversation?.close();
    clientState.set("conversation", id);
    conversation = conversationView(id, picker, suggestions);
    fill(body, conversation.elements);
  }

  function reopen(id, hospital) {
    picker?.moveTo(hospital);
    open(id);
  }

  /** A conversation remembers its hospital, so only a new one has none. */
  function leaveHospital() {
    if (conversation.isEmpty()) return;
    open();
    picker.focus();
    toast(text.restartedWithoutHospital);
  }

  signal.addEventListener("abort", () => conversation.close());
  suggest(text.examples);
  open(clientState.get("conversation") ?? undefined);
  const restart = button([icon("plus"), text.restart], () => open());
  const earlier = button(text.history.open, () => pickConversation(reopen), {
    name: text.history.title,
  });
  return h("div.page", heading(text.title, text.intro, earlier, restart), body);
}

function conversationView(id, picker, suggestions) {
  const address = path`/conversations/${id}/messages`;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const side = session.may("gestor") ? gestorSide(ask, signal) : null;
  const log = transcript(empty(text.welcome, text.welcomeHint, suggestions), side?.focusOn, ask);
  const box = composer(deliver, log.showUnsent);

  function receive(message) {
    if (!log.add(message)) return;
    side?.follow(log.messages);
    noteConversation(id, message.seq);
  }

  async function deliver(said, options) {
    const hospital = await picker?.chosen();
    // Beforehand, since the tab may close while the message is on its way.
    noteConversation(id, log.lastSeq());
    const reply = await api.post(address, { text: said, hospital_id: hospital }, options);
    // Naming another hospital moves the picker there, unless the person has moved it meanwhile.
    if (hospital === (await picker?.chosen())) picker?.moveTo(reply.state?.hospital_id);
    if (!socket.isOpen()) (await api.all(address)).forEach(receive);
    log.scrollToEnd();
    return reply;
  }

  function ask(question, hospital) {
    picker?.moveTo(hospital);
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

  return {
    elements: [h("section.card.chat", picker?.element, log.element, box.element), side?.element],
    ask,
    isEmpty: log.isEmpty,
    close: () => lifetime.abort(),
  };
}
