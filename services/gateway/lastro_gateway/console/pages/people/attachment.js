// A voice note, image, video or document. It needs the key, so it is fetched, and on request.

import { api, path } from "../../core/api.js";
import { download, fill, h } from "../../core/dom.js";
import { actions, button } from "../../parts/controls.js";
import { text as people } from "../../wording/people.js";

const text = people.attachment;

// By the type that the gateway gives, which is none of these for a file that may hold a script.
const PLAYERS = {
  audio: (src) => h("audio", { src, controls: true, autoplay: true }),
  video: (src) => h("video", { src, controls: true, autoplay: true }),
  image: (src, alt) => h("img", { src, alt }),
};

export function attachmentView({ id, kind, filename }, conversation) {
  const name = filename ?? text.names[kind];

  async function open() {
    const blob = await api.file("GET", conversation + path`/attachments/${id}`);
    const save = () => download(blob, name);
    const player = PLAYERS[blob.type.split("/")[0]];
    if (!player) return save();
    fill(
      element,
      player(URL.createObjectURL(blob), name),
      button(text.download, save, { kind: "link", key: id }),
    );
  }

  const element = h(
    "div.attachment",
    actions(button(text.open[kind], open, { key: id }), filename && h("span.hint", filename)),
  );
  return element;
}
