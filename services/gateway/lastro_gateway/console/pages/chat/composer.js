// The message box. It is free again at once; messages leave in order, and one that fails returns.

import { fill, h, uniqueId } from "../../core/dom.js";
import { messageBox } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { explain, problem } from "../../parts/states.js";
import { text } from "../../wording/chat.js";

export function composer(deliver) {
  const box = messageBox("text", { "aria-label": text.message, placeholder: text.placeholder });
  const sendButton = h("button.primary.round", { "aria-label": text.send }, icon("send"));
  const notice = h("div.composer-notice");
  const element = h("form.composer", { onsubmit }, box, sendButton, notice);
  let outgoing = Promise.resolve();
  let failed;

  function onsubmit(event) {
    event.preventDefault();
    const said = box.value.trim();
    box.value = "";
    if (said) say(said);
  }

  function say(said) {
    // The same key, since it may be only the reply that was lost.
    const idempotencyKey = failed?.said === said ? failed.idempotencyKey : uniqueId();
    failed = null;
    fill(notice);
    outgoing = outgoing.then(() => send({ said, idempotencyKey }));
  }

  async function send(message) {
    element.ariaBusy = "true";
    try {
      await deliver(message.said, { idempotencyKey: message.idempotencyKey });
    } catch (error) {
      failed = message;
      box.value = `${message.said}\n${box.value}`.trim();
      fill(notice, problem(explain(error)));
    } finally {
      element.ariaBusy = null;
    }
  }

  return { element, say };
}
