// All that is known about one hospital, and what is not.

import { href } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { labelOf, loadAttributes } from "../../core/attributes.js";
import { h, redrawer } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { hasWords, upperFirst } from "../../core/format.js";
import { addAnswer, fillGaps } from "../../parts/answer-editor.js";
import { actions, button, searchBox, select } from "../../parts/controls.js";
import { editFact } from "../../parts/fact-editor.js";
import { icon } from "../../parts/icons.js";
import { callout, card, heading } from "../../parts/layout.js";
import { cursorPager, pageOf } from "../../parts/lists.js";
import { proposalsNotice } from "../../parts/proposals-notice.js";
import { empty, region } from "../../parts/states.js";
import { text as common } from "../../wording/common.js";
import { text as knowledge } from "../../wording/knowledge.js";
import { editHospital, mergeHospital, removeHospital } from "./hospital-editor.js";
import { mark, provenance } from "./marks.js";
import { FACT_ORDERS, wordsOf } from "./searching.js";

const text = knowledge.hospital;
const PAGE_SIZE = 50;

async function readHospital(id) {
  const hospital = await api.find(path`/hospitals/${id}`);
  if (!hospital) return null;
  const [facts, wide, gaps, reviews, attributes] = await Promise.all([
    api.all(path`/hospitals/${id}/facts`),
    api.all("/facts", { agency_wide: true }),
    api.get("/gaps", { hospital_id: id }),
    api.all("/reviews", { hospital_id: hospital.id }),
    loadAttributes(),
  ]);
  const answered = new Set([...facts, ...wide].map((fact) => fact.attribute));
  const proposals = reviews.filter(({ reason }) => reason === "proposed").length;
  return {
    hospital,
    facts,
    rules: wide.filter((fact) => fact.hospital_id !== hospital.id),
    missing: gaps.items[0].missing,
    blanks: attributes.map(({ name }) => name).filter((name) => !answered.has(name)),
    reviews: reviews.length - proposals,
    proposals,
  };
}

export function hospitalView(id, signal) {
  const refresh = () => view.refresh();
  const pager = cursorPager(() => show(known));
  const search = searchBox(text.search, pager.rewind);
  const order = select("order", Object.entries(knowledge.facts.orders), {
    "aria-label": knowledge.order,
    onchange: pager.rewind,
  });
  const add = button([icon("plus"), knowledge.answer.add], () =>
    addAnswer(known.hospital, refresh),
  );
  const [top, lists] = [h("div.stack"), h("div.stack")];
  const toolbar = h("div.toolbar.listing", search, order, add);
  const drawTop = redrawer(top, (all) => (all ? summary(all, refresh) : empty(...text.gone)));
  const drawLists = redrawer(lists, (found) => found && sections(found, pager, refresh));
  let known;

  function show(latest) {
    known = latest;
    toolbar.hidden = !known;
    drawTop(known);
    drawLists(known && searched(known, search.value, FACT_ORDERS[order.value], pager.cursor()));
  }

  const view = region(() => readHospital(id), show, h("div.stack", top, toolbar, lists));
  onEvents(["fact", "facts", "hospital", "attribute", "review"], refresh, signal);
  return [h("a.back", { href: href("conhecimento") }, text.back), view.element];
}

function searched({ hospital, facts, rules, blanks }, words, order, cursor) {
  const fitting = (all) => all.filter((fact) => hasWords(words, wordsOf(fact))).sort(order);
  return {
    hospital,
    words,
    page: pageOf(fitting(facts), cursor, PAGE_SIZE),
    rules: fitting(rules),
    blanks: blanks.filter((name) => hasWords(words, labelOf(name))),
  };
}

function summary({ hospital, facts, missing, reviews, proposals }, refresh) {
  const own = facts.filter((fact) => !fact.agency_wide).length;
  const fillIn = button(text.fillGaps, () => fillGaps(hospital, missing, refresh), {
    kind: "link",
    key: "gaps",
  });
  const toReviews = { href: href("pendencias", { aba: "revisoes" }) };
  return [
    heading(
      hospital.name,
      hospital.aliases.length > 0 && text.knownAs(hospital.aliases),
      button(text.edit, () => editHospital(hospital, refresh), { key: "hospital" }),
      button(text.merge, () => mergeHospital(hospital), { key: "merge" }),
      button(text.remove, () => removeHospital(hospital, own), { kind: "quiet", key: "remove" }),
    ),
    reviews > 0 && callout("warn", "alert", h("a", toReviews, text.reviews(reviews))),
    proposalsNotice(proposals),
    missing.length > 0 && callout(null, "plus", text.missing(missing.length), " ", fillIn),
  ];
}

function sections({ hospital, words, page, rules, blanks }, pager, refresh) {
  const edit = (name) => () => editFact(hospital, name, refresh);
  const own = (fact) => row(fact, [common.edit, edit(fact.attribute)]);
  const rule = (fact) =>
    row(
      fact,
      [text.except, () => addAnswer(hospital, refresh, fact)],
      [common.edit, () => editFact(homeOf(fact), fact.attribute, refresh)],
    );
  const blank = (name) =>
    button(labelOf(name), edit(name), {
      kind: "chip",
      key: name,
      name: `${text.fill}: ${labelOf(name)}`,
    });
  return [
    card(
      text.answers,
      page.items.length
        ? h("ul.rows", page.items.map(own))
        : h("p.muted", words ? text.noMatch : text.noAnswers),
      pager.controls(page.next),
    ),
    rules.length > 0 &&
      card(text.rules, h("p.hint", text.rulesHint), h("ul.rows", rules.map(rule))),
    blanks.length > 0 && card(text.blanks, h("div.chips", blanks.map(blank))),
  ];
}

const homeOf = (fact) => ({ id: fact.hospital_id, name: fact.hospital_name });

/** `choices` are [verb, action] pairs. */
function row(fact, ...choices) {
  const title = upperFirst(fact.label);
  const control = ([verb, action]) =>
    button(verb, action, {
      kind: "quiet",
      key: verb + fact.hospital_id + fact.attribute,
      name: `${verb}: ${title}`,
    });
  return h(
    "li.fact",
    mark(fact),
    h(
      "div",
      h("h3", title),
      fact.question && fact.question !== fact.label && h("p.hint", `“${fact.question}”`),
      h("p.said", fact.value),
      provenance(fact),
    ),
    actions(choices.map(control)),
  );
}
