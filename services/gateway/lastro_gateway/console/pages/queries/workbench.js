// A prompt, its progress, and what came of it.

import { noteAddress } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { clientState } from "../../core/session.js";
import { chips, form, messageBox, submit } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { callout } from "../../parts/layout.js";
import { empty, explain, region } from "../../parts/states.js";
import { text } from "../../wording/queries.js";
import { interpret } from "./interpret.js";
import { rowsView } from "./rows.js";
import { understanding } from "./understanding.js";

const EXAMPLES_SHOWN = 6;
const RECENT_KEPT = 6;
const PHASES = Object.keys(text.phases);

export function workbench({ params, signal }) {
  const box = messageBox("prompt", { "aria-label": text.prompt, placeholder: text.prompt });
  const promptForm = form("form.prompt", run, box, submit(text.run));
  const [starters, outcome] = [h("div.stack"), h("div.stack")];
  const progress = h("div", { role: "status" });
  const content = h("div.stack", promptForm, progress, outcome, starters);
  let examples = [];
  let previous = null;

  function ask(prompt) {
    box.value = prompt;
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
      rememberPrompt(prompt);
      await present(interpretation, steps);
    } catch (error) {
      // Or a reload would bring back the query before this one.
      if (!signal.aborted) noteAddress("consultas");
      fill(progress);
      fill(outcome, refusal(error, ask));
    }
    showStarters();
  }

  async function present(interpretation, steps) {
    previous = interpretation.query.id;
    if (!signal.aborted) noteAddress("consultas", { consulta: previous });
    const rows = rowsView(previous);
    showPhase("executing");
    fill(outcome, understanding(interpretation, steps), rows.element);
    await rows.ready;
    fill(progress);
  }

  function showPhase(phase) {
    if (phase) fill(progress, phasesView(phase));
  }

  function showStarters() {
    const group = (title, prompts) =>
      prompts.length > 0 && h("div.stack.tight", h("h2.overline", title), chips(prompts, ask));
    fill(
      starters,
      group(text.recent, recentPrompts()),
      !previous && group(text.examples, examples),
    );
  }

  function start([sources, shared]) {
    if (!sources.length) return fill(content, empty(...text.noCatalog));
    const rank = (source) => source.examples.map((example, index) => ({ example, index }));
    // One from each table before a second from any.
    examples = sources
      .flatMap(rank)
      .sort((a, b) => a.index - b.index)
      .slice(0, EXAMPLES_SHOWN)
      .map(({ example }) => example);
    if (shared) {
      box.value = shared.prompt;
      present(shared, []);
    }
    showStarters();
  }

  /** A link to a query that is gone still leaves a page to work in. */
  async function sharedQuery() {
    if (!params.has("consulta")) return null;
    return api
      .get(path`/query/${params.get("consulta")}`)
      .catch((error) => void fill(outcome, refusal(error, ask)));
  }

  return region(() => Promise.all([api.all("/catalog/sources"), sharedQuery()]), start, content)
    .element;
}

const recentPrompts = () => clientState.get("prompts") ?? [];

/** For this tab only, since a prompt may hold a customer's number. */
function rememberPrompt(prompt) {
  const prompts = [...new Set([prompt, ...recentPrompts()])].slice(0, RECENT_KEPT);
  clientState.set("prompts", prompts);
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
