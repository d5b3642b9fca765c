// Loading, empty and failed: what a region shows when it has no content.

import { ApiError } from "../core/api.js";
import { fill, h, redrawer } from "../core/dom.js";
import { text } from "../wording/common.js";
import { icon } from "./icons.js";

export const loading = () =>
  h("div.loading", { role: "status" }, h("span.unseen", text.loading), h("i"), h("i"), h("i"));

export const empty = (title, hint, ...actions) =>
  h("div.empty", h("p.empty-title", title), hint && h("p.muted", hint), actions);

/** What to tell the person. Anything but the API's refusal is a bug, and is reported as one. */
export function explain(error) {
  if (error instanceof ApiError) return error.message;
  reportError(error);
  return text.bug;
}

export const problem = (message) => h("p.problem", { role: "alert" }, icon("alert"), message);

export function failure(error, retry) {
  const again = h("button", { type: "button", onclick: () => retry() }, text.retry);
  return h("div", { role: "alert" }, empty(text.failed, explain(error), again));
}

/**
 * Shows `content` once `read` has succeeded, handing each result to `show`. A refresh that fails
 * leaves the content in place, under a notice. Only the latest refresh counts, and one that is
 * overtaken ends with it, so that whoever waits finds the content drawn.
 */
export function region(read, show, content, ...firstRequest) {
  const notice = h("div.notice-slot", loading());
  const element = h("div.region", notice, content);
  let turns = 0;
  let latest;
  content.hidden = true;

  function refresh(...request) {
    latest = load(++turns, request);
    return latest;
  }

  async function load(turn, request) {
    try {
      const data = await read(...request);
      if (turn !== turns) return latest;
      content.hidden = false;
      show(data);
      fill(notice);
    } catch (error) {
      if (turn !== turns) return latest;
      fill(notice, failure(error, refresh));
    }
  }

  return { element, refresh, ready: refresh(...firstRequest) };
}

/** A region with nothing to type in, which is simply drawn again when its data changes. */
export function drawnRegion(read, draw) {
  const content = h("div.stack");
  return region(read, redrawer(content, draw), content);
}
