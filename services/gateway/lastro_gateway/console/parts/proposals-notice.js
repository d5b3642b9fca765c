import { href } from "../core/address.js";
import { h } from "../core/dom.js";
import { text } from "../wording/documents.js";
import { callout } from "./layout.js";

/** A manual's hundreds of passages are decided on its own page, not among the reviews. */
export function proposalsNotice(count) {
  const address = href("conhecimento", { aba: "documentos" });
  return count > 0 && callout("warn", "alert", h("a", { href: address }, text.waiting(count)));
}
