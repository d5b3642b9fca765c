import { withQuery } from "./api.js";

/** The only source of links: href("conceitos", { termo }) is "#/conceitos?termo=…". */
export const href = (page, params) => withQuery(`#/${page}`, params);

export function currentAddress() {
  const [, page, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return { page, params: new URLSearchParams(query) };
}

/** Make the address bar match what the page shows, without drawing it again. */
export const noteAddress = (page, params) => history.replaceState(null, "", href(page, params));
