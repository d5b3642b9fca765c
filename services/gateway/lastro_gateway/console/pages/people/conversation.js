// One doctor's conversation, as a gestor reads it and joins it.

import { href } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { h, redrawer } from "../../core/dom.js";
import { draftOf } from "../../core/drafts.js";
import { onEvents } from "../../core/events.js";
import { clock, phone } from "../../core/format.js";
import { session } from "../../core/session.js";
import { actions, button, form, messageBox } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { badge, callout, meta } from "../../parts/layout.js";
import { empty, region } from "../../parts/states.js";
import { toast } from "../../parts/toast.js";
import { text as people } from "../../wording/people.js";
import { offerBriefing } from "./briefing.js";
import { editDoctor } from "./doctor-editor.js";
import { nameOf } from "./entries.js";
import { keepReply } from "./keeping.js";
import { messageLog } from "./messages.js";

const text = people.conversation;
const MESSAGES_AT_ONCE = 50;

export function conversationView(id, back, signal) {
  const address = path`/inbox/${id}`;
  const header = h("header.stack.tight");
  const drawHeader = redrawer(header, (entry) => headerView(entry, act, () => view.refresh()));
  const log = messageLog(address, showEarlier, (question, answer) =>
    keepReply({ question, answer, hospitalId: current.hospital_id }),
  );
  const present = h("div.joined", header, log.element, composer(id, write));
  const missing = empty(...text.missing);
  let current;
  let after;

  /** All that is shown is read again, since any message's delivery may have changed. */
  async function read() {
    const entry = await api.find(address);
    if (!entry) return {};
    after ??= Math.max(0, entry.last_seq - MESSAGES_AT_ONCE);
    return { entry, messages: await api.all(`${address}/messages`, { after }) };
  }

  function show({ entry, messages = [] }) {
    present.hidden = !entry;
    missing.hidden = Boolean(entry);
    current = entry;
    if (entry) drawHeader({ ...entry, last_seq: null, last_message: null, active_at: null });
    log.show(messages, after > 0);
  }

  function showEarlier() {
    after = Math.max(0, after - MESSAGES_AT_ONCE);
    return view.refresh();
  }

  async function act(action) {
    await api.post(`${address}/${action}`, { author: session.author });
    await view.refresh();
  }

  async function write(said, options) {
    await api.post(`${address}/messages`, { text: said, author: session.author }, options);
    view.refresh().then(log.scrollToEnd);
  }

  const view = region(read, show, h("div", present, missing));
  onEvents(["inbox"], () => view.refresh(), signal);
  return [h("a.back", { href: back }, text.back), view.element];
}

function headerView(entry, act, refresh) {
  const admit = () => act("admit").then(() => toast(text.admitted));
  const [label, action] = entry.taken_by ? [text.release, "release"] : [text.take, "take"];
  const isPending = entry.waiting || entry.requests.some(({ personal }) => personal);
  return [
    h(
      "div.chips",
      h("h2", nameOf(entry)),
      meta(entry.name !== entry.phone && entry.phone && phone(entry.phone)),
      entry.urgent && badge(people.inbox.urgent, "bad"),
    ),
    entry.stranger && callout("warn", "person", text.stranger),
    actions(
      entry.stranger && button(text.admit, admit, { kind: "primary", key: "admit" }),
      button(label, () => act(action), { key: "take" }),
      isPending && button(text.dismiss, () => act("dismiss"), { key: "dismiss" }),
    ),
    entry.taken_by && h("p.hint", text.taken(entry.taken_by, clock(entry.taken_until))),
    (entry.doctor_id || entry.requests.length > 0) && detailsView(entry, refresh),
  ];
}

/** Folded, so that a phone has room for the messages. */
function detailsView({ doctor_id, requests }, refresh) {
  const withDoctor = (label, open) =>
    button(label, async () => open(await api.get(path`/doctors/${doctor_id}`), refresh));
  const awaited = ({ id, question }) =>
    h("li", h("a", { href: href("pendencias", { pergunta: id }) }, question));
  const contents = [requests.length > 0 && text.awaited(requests.length), doctor_id && text.more];
  return h(
    "details",
    h("summary", contents.filter(Boolean).join(" · ")),
    h("ul.awaited", requests.map(awaited)),
    doctor_id &&
      actions(
        withDoctor(people.briefing.action, offerBriefing),
        withDoctor(text.editDoctor, editDoctor),
      ),
  );
}

function composer(id, write) {
  const box = messageBox("text", { "aria-label": text.message, placeholder: text.placeholder });
  const draft = draftOf(box, `inbox.${id}`);
  async function send({ text: said }, options) {
    await write(said, options);
    // What was typed while it was on its way stays.
    const typed = draft.get().trimStart();
    if (typed.startsWith(said)) draft.set(typed.slice(said.length).trimStart());
  }
  return form(
    "form.composer",
    send,
    box,
    h("button.primary.round", { "aria-label": text.send }, icon("send")),
    h("p.hint", text.verbatim),
  );
}
