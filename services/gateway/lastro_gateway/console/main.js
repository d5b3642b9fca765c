import { ApiError, api } from "./core/api.js";
import { followEvents } from "./core/events.js";
import { applyTheme, session } from "./core/session.js";
import { fill, h } from "./core/dom.js";
import { failure } from "./parts/states.js";
import { drawFrame } from "./shell/frame.js";
import { askForKey } from "./shell/key-prompt.js";
import { startRouter } from "./shell/router.js";

// Dialogs stay outside it, so that what is typed in one survives a change of key.
const root = document.body.appendChild(h("div"));
let shown;

async function identify() {
  try {
    return await api.get("/me");
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return askForKey();
    throw error;
  }
}

/** Another client, or other scopes, has other pages and other conversations. */
function draw() {
  if (shown?.identity === session.identity) return;
  shown?.lifetime.abort();
  shown = { identity: session.identity, lifetime: new AbortController() };
  const { signal } = shown.lifetime;
  if (session.may("gestor")) followEvents(signal);
  startRouter(drawFrame(root, signal), signal);
}

async function start() {
  try {
    session.caller = await identify();
  } catch (error) {
    fill(root, h("main.alone", failure(error, start)));
    return;
  }
  session.askForKey = askForKey;
  session.changes.addEventListener("change", draw);
  draw();
}

applyTheme();
start();
