// What to do first, for as long as nothing is known.

import { href } from "../core/address.js";
import { h } from "../core/dom.js";
import { text } from "../wording/first-steps.js";
import { card } from "./layout.js";

const PLACES = {
  sheet: href("conhecimento", { aba: "planilha" }),
  hospital: href("conhecimento"),
  documents: href("conhecimento", { aba: "documentos" }),
  ask: href("conversa"),
};

function step([name, address]) {
  const [action, why] = text.steps[name];
  return h("li", h("a", { href: address }, action), h("p.muted", why));
}

export const firstSteps = () => card(text.title, h("ol.first-steps", Object.entries(PLACES).map(step)));
