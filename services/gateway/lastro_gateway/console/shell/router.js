import { currentAddress } from "../core/address.js";
import { ApiError } from "../core/api.js";
import { fill } from "../core/dom.js";
import { dismissDialogs } from "../parts/dialog.js";
import { empty, failure } from "../parts/states.js";
import { text as common } from "../wording/common.js";
import { text } from "../wording/shell.js";
import { PAGES, isAllowed } from "./pages.js";

async function contentOf(page, view) {
  if (!page) return empty(text.notFound, text.notFoundHint);
  if (!isAllowed(page)) return empty(text.forbidden, text.forbiddenHint(page.scopes[0]));
  const module = await page.load().catch(() => null);
  // A browser does not fetch a module again once it has failed.
  if (!module)
    return failure(new ApiError(0, { message: common.unreachable }), () => location.reload());
  return view.signal.aborted ? null : module.default(view);
}

export function startRouter({ main, markCurrent }, lifetime) {
  let visit;

  async function show() {
    const isFirst = !visit;
    visit?.abort();
    visit = new AbortController();
    const { signal } = visit;
    const { page: name, params } = currentAddress();
    const page = PAGES.find(name ? (page) => page.name === name : isAllowed);
    const content = await contentOf(page, { params, signal });
    if (signal.aborted) return;
    if (!isFirst) dismissDialogs();
    document.title = [text.pages[page?.name], common.product].filter(Boolean).join(" · ");
    markCurrent(page);
    fill(main, content);
    scrollTo(0, 0);
    if (!isFirst && !main.contains(document.activeElement)) main.focus({ preventScroll: true });
  }

  addEventListener("hashchange", show, { signal: lifetime });
  lifetime.addEventListener("abort", () => visit.abort());
  show();
}
