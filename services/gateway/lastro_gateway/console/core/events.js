// The domain events and the inbox's changes, for the whole console. An event only says what to
// read again: they come in any order, and the API has the last word.

import { withQuery } from "./api.js";
import { keepSocket } from "./socket.js";

const RESYNC = { type: "resync" };
const GATHER_MS = 250;
const listeners = new Set();

function tell(event) {
  for (const listener of listeners) listener(event);
}

export function followEvents(signal) {
  let after;
  keepSocket(() => withQuery("/ws/events", { after }), {
    // With no cursor there is no replay, so anything may have been missed.
    onOpen: () => after || tell(RESYNC),
    onFrame(frame) {
      after = frame.cursor ?? after;
      tell(frame);
    },
    signal,
  });
  keepSocket(() => "/ws/inbox", { onFrame: () => tell({ type: "inbox.changed" }), signal });
}

/**
 * Call `refresh(events)` after events of these families ("fact" for fact.*), a burst at a time.
 * `events` is null when some were lost and everything must be read again.
 */
export function onEvents(families, refresh, signal) {
  let waiting = [];
  let busy = false;

  async function flush() {
    const events = waiting;
    waiting = [];
    try {
      const lost = events.some((event) => event.type === RESYNC.type);
      if (!signal?.aborted) await refresh(lost ? null : events);
    } finally {
      busy = waiting.length > 0;
      if (busy) setTimeout(flush, GATHER_MS * 4);
    }
  }

  function listener(event) {
    if (event.type !== RESYNC.type && !families.includes(event.type.split(".")[0])) return;
    waiting.push(event);
    if (!busy) setTimeout(flush, GATHER_MS);
    busy = true;
  }

  if (!signal?.aborted) listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}
