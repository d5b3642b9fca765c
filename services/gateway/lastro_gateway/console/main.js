import { ApiError, api } from "./core/api.js";
import { followEvents } from "./core/events.js";
import { applyTheme, session } from "./core/session.js";
import { fill, h } from "./core/dom.js";
import { failure } from "./parts/states.js";
import { drawFrame } from "./shell/frame.js";
import { askForKey } from "./shell/key-prompt.js";
import { startRouter } from "./shell/router.js";

async function identify() {
  try {
    return await api.get("/me");
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return askForKey();
    throw error;
  }
}

async function start() {
  try {
    session.caller = await identify();
  } catch (error) {
    fill(document.body, h("main.alone", failure(error, start)));
    return;
  }
  // Asked over the page, so that what was being typed survives a revoked key.
  session.askForKey = askForKey;
  if (session.may("gestor")) followEvents();
  startRouter(drawFrame());
}

applyTheme();
start();
