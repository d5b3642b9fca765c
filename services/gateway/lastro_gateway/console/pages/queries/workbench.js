// A prompt, its progress, and what came of it.

import { href, noteAddress } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { draftOf } from "../../core/drafts.js";
import { clientState } from "../../core/session.js";
import { button, chips, form, messageBox, submit } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { callout } from "../../parts/layout.js";
import { empty, explain, region } from "../../parts/states.js";
import { text } from "../../wording/queries.js";
import { interpret } from "./interpret.js";
import { recentQueries, rememberQuery } from "./recent.js";
import { rowsView } from "./rows.js";
import { understanding } from "./understanding.js";

const EXAMPLES_SHOWN = 6;
const PHASES = Object.keys(text.phases);

export function workbench({ params, signal }) {
  const box = messageBox("prompt", { "aria-label": text.prompt, placeholder: text.prompt });
  const draft = draftOf(box, "prompt");
  const promptForm = form("form.prompt", run, box, submit(text.run));
  const [starters, outcome] = [h("div.stack"), h("div.stack")];
  const progress = h("div", { role: "status" });
  const content = h("div.stack", promptForm, progress, outcome, starters);
  let examples = [];
  let previous = null;

  function ask(prompt) {
    draft.set(prompt);
    box.focus();
    promptForm.requestSubmit();
  }

  async function run({ prompt }) {
    const steps = [];
    const onFrame = (frame) =>
      frame.type === "chunk" ? steps.push(frame.content) : showPhase(frame.status);
    showPhase(PHASES[0]);
    fill(outcome);
    try {
      const interpretation = await interpret({ prompt, previous }, onFrame);
      await present(interpretation, steps);
    } catch (error) {
      // Or a reload would bring back the query before this one.
      noteShown(null);
      fill(progress);
      fill(outcome, refusal(error, ask));
    }
    showStarters();
  }

  async function present(interpretation, steps) {
    previous = interpretation.query.id;
    // Its address is about to be on screen, and whoever is sent it must be able to open it.
    await api.post(path`/query/${previous}/share`);
    if (previous !== interpretation.query.id) return; // overtaken by a later one
    rememberQuery(interpretation);
    noteShown(previous);
    const link = new URL(href("consultas", { consulta: previous }), location.href).href;
    const understood = understanding(interpretation, steps, link);
    const rows = rowsView(previous, understood.showSql);
    showPhase("executing");
    fill(outcome, understood.element, rows.element);
    await rows.ready;
    fill(progress);
  }

  /** In the address, for a reload or a colleague, and in the tab, for coming back to the page. */
  function noteShown(id) {
    clientState.set("query", id);
    if (!signal.aborted) noteAddress("consultas", { consulta: id });
  }

  /** A query that is gone still leaves a page to work in. */
  async function reopen(id, { keepsDraft = false } = {}) {
    try {
      const stored = await api.get(path`/query/${id}`);
      if (!(keepsDraft && draft.get())) draft.set(stored.prompt);
      await present(stored, []);
    } catch (error) {
      noteShown(null);
      fill(outcome, refusal(error, ask));
    }
    showStarters();
  }

  function showPhase(phase) {
    if (phase) fill(progress, phasesView(phase));
  }

  function showStarters() {
    const group = (title, choices) => h("div.stack.tight", h("h2.overline", title), choices);
    const recent = recentQueries().map(({ id, label }) =>
      button(label, () => reopen(id), { kind: "chip", key: id }),
    );
    fill(
      starters,
      recent.length > 0 && group(text.recent, h("div.chips", recent)),
      !previous && examples.length > 0 && group(text.examples, chips(examples, ask)),
    );
  }

  function start(sources) {
    if (!sources.length) return fill(content, empty(...text.noCatalog));
    const rank = (source) => source.examples.map((example, index) => ({ example, index }));
    // One from each table before a second from any.
    examples = sources
      .flatMap(rank)
      .sort((a, b) => a.index - b.index)
      .slice(0, EXAMPLES_SHOWN)
      .map(({ example }) => example);
    const last = clientState.get("query");
    const wanted = params.get("consulta") ?? last;
    if (wanted) reopen(wanted, { keepsDraft: wanted === last });
    else showStarters();
  }

  return region(() => api.all("/catalog/sources"), start, content).element;
}

function phasesView(current) {
  const step = (phase, index) => {
    const done = index < PHASES.indexOf(current);
    return h(
      "li",
      { "aria-current": phase === current && "step" },
      icon(done ? "check" : "clock"),
      text.phases[phase],
    );
  };
  return h("ol.phases", { "aria-label": text.progress }, PHASES.map(step));
}

const refusal = (error, ask) =>
  h(
    "section.card.stack",
    { role: "alert" },
    callout("warn", "alert", h("strong", text.refused), h("p.said", explain(error))),
    error.suggestions?.length > 0 &&
      h("div.stack.tight", h("h2.overline", text.suggestions), chips(error.suggestions, ask)),
  );
