// The message box. It is free again at once; messages leave in order, and one that fails returns.

import { fill, h, uniqueId } from "../../core/dom.js";
import { draftOf } from "../../core/drafts.js";
import { messageBox } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { explain, problem } from "../../parts/states.js";
import { text } from "../../wording/chat.js";

export function composer(deliver, showUnsent) {
  const box = messageBox("text", { "aria-label": text.message, placeholder: text.placeholder });
  const draft = draftOf(box, "message");
  const sendButton = h("button.primary.round", { "aria-label": text.send }, icon("send"));
  const notice = h("div.composer-notice");
  const element = h("form.composer", { onsubmit }, box, sendButton, notice);
  let outgoing = Promise.resolve();
  let failed;

  function onsubmit(event) {
    event.preventDefault();
    const said = box.value.trim();
    draft.set("");
    if (said) say(said);
  }

  function say(said) {
    // The same key, since it may be only the reply that was lost.
    const idempotencyKey = failed?.said === said ? failed.idempotencyKey : uniqueId();
    failed = null;
    fill(notice);
    const unsent = showUnsent(said);
    outgoing = outgoing.then(() => send({ said, idempotencyKey }, unsent));
  }

  async function send(message, unsent) {
    element.ariaBusy = "true";
    try {
      const reply = await deliver(message.said, { idempotencyKey: message.idempotencyKey });
      unsent.removeAt(reply.seq);
    } catch (error) {
      failed = message;
      unsent.remove();
      draft.set(`${message.said}\n${draft.get()}`.trim());
      fill(notice, problem(explain(error)));
    } finally {
      element.ariaBusy = null;
    }
  }

  return { element, say };
}
