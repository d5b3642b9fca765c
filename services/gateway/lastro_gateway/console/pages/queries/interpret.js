import { ApiError } from "../../core/api.js";
import { session } from "../../core/session.js";
import { openSocket } from "../../core/socket.js";
import { text } from "../../wording/queries.js";

/**
 * Resolves with the interpretation, passing each frame on the way to `onFrame`.
 * Each prompt has a socket of its own, so there is never an idle one to lose.
 */
export function interpret(request, onFrame) {
  return new Promise((resolve, reject) => {
    const { key } = session;
    const socket = openSocket("/ws/query/interpret");
    socket.addEventListener("open", () => socket.send(JSON.stringify(request)));
    socket.addEventListener("close", () => reject(new ApiError(0, { message: text.interrupted })));
    socket.addEventListener("message", ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.status === "ready") resolve(frame.interpretation);
      else if (frame.code === "UNAUTHENTICATED")
        resolve(session.replaceKey(key).then(() => interpret(request, onFrame)));
      else if (frame.type === "error") reject(new ApiError(400, frame));
      else return onFrame(frame);
      socket.close();
    });
  });
}
