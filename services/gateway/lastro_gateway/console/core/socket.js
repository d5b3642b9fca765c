// A WebSocket that authenticates, and comes back by itself.

import { session } from "./session.js";

const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 10_000;
const broken = new Set();

/** Fires "change" when `isOnline()` may have changed. */
export const connection = new EventTarget();
export const isOnline = () => broken.size === 0;

function mark(link, isBroken) {
  if (isBroken) broken.add(link);
  else broken.delete(link);
  connection.dispatchEvent(new Event("change"));
}

/** A browser cannot set headers on a socket, so the key goes in the first frame. */
export function openSocket(address) {
  const socket = new WebSocket(location.origin.replace("http", "ws") + address);
  socket.addEventListener("open", () => {
    if (session.key) socket.send(JSON.stringify({ type: "auth", key: session.key }));
  });
  return socket;
}

/**
 * @param {() => string} address Called at each attempt, so that it can carry the latest cursor.
 * @param {{ onFrame: (frame: any) => void, onOpen?: () => void, signal?: AbortSignal }} options
 */
export function keepSocket(address, { onFrame, onOpen, signal }) {
  let socket;
  let pause = FIRST_RETRY_MS;
  const link = { isOpen: () => socket.readyState === WebSocket.OPEN };

  function connect() {
    if (signal?.aborted) return;
    const started = Date.now();
    const { key } = session;
    socket = openSocket(address());
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      // The prompt for a key says so in its own words.
      if (frame.code !== "UNAUTHENTICATED") onFrame(frame);
    };
    socket.onopen = () => {
      // Closing it any sooner would be reported by the browser as a failure.
      if (signal?.aborted) return socket.close();
      mark(link, false);
      onOpen?.();
    };
    socket.onclose = async ({ reason }) => {
      if (signal?.aborted) return;
      mark(link, true);
      if (reason === "UNAUTHENTICATED") await session.replaceKey(key);
      const lasted = Date.now() - started > LAST_RETRY_MS;
      pause = lasted ? FIRST_RETRY_MS : Math.min(pause * 1.6, LAST_RETRY_MS);
      setTimeout(connect, pause * (0.5 + Math.random() / 2));
    };
  }

  signal?.addEventListener("abort", () => {
    if (link.isOpen()) socket.close();
    mark(link, false);
  });
  connect();
  return link;
}
