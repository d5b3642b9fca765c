import { href } from "../../core/address.js";
import { api } from "../../core/api.js";
import { h, redrawer } from "../../core/dom.js";
import { onEvents } from "../../core/events.js";
import { dayAndMonth, duration, number, percent } from "../../core/format.js";
import { select } from "../../parts/controls.js";
import { firstSteps } from "../../parts/first-steps.js";
import { badge, card, heading, table, totals } from "../../parts/layout.js";
import { region } from "../../parts/states.js";
import { text } from "../../wording/dashboard.js";
import { weeklyChart } from "./chart.js";
import { coverageView } from "./coverage.js";

const PERIODS = [12, 26, 52];
// Questions answered from memory raise no event that a gestor may see.
const REFRESH_MS = 60_000;
const METRICS = {
  answered_without_gestor: { format: percent, ceiling: 1 },
  facts_per_week: { format: number, bars: true },
  extraction_rate: { format: percent, ceiling: 1 },
  precision: { format: percent, ceiling: 1 },
  median_seconds_to_answer: { format: duration, bars: true, inSeconds: true },
};

export default function dashboardPage({ signal }) {
  const refresh = () => view.refresh();
  const choices = PERIODS.map((count) => [count, text.weeks(count)]);
  const period = select("weeks", choices, { "aria-label": text.period, onchange: refresh });
  const [cards, numbers] = [h("div.stack"), h("div")];
  const [drawCards, drawNumbers] = [redrawer(cards, overview), redrawer(numbers, weeklyTable)];
  const details = h("details.numbers", h("summary", text.table), numbers);
  const view = region(
    () => api.get("/stats", { weeks: period.value }),
    (stats) => {
      drawCards(stats);
      drawNumbers(stats);
    },
    h("div.stack", cards, coverageView(signal), details),
  );
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  onEvents(["help", "answer", "fact", "facts", "hospital", "review"], refresh, signal);
  return h("div.page", heading(text.title, text.intro, h("div.toolbar", period)), view.element);
}

function overview(stats) {
  return [
    !stats.current_facts && firstSteps(),
    totals(text.totals, stats),
    h(
      "div.metrics",
      Object.keys(METRICS).map((name) => metricCard(name, stats)),
      offersCard(stats.offers),
      gapsCard(stats.gaps),
      repeatedCard(stats.repeated),
    ),
  ];
}

function metricCard(name, stats) {
  const { format } = METRICS[name];
  const [title, meaning] = text.metrics[name];
  const [value, target] = [stats[name], stats.targets[name]];
  const points = stats.weeks.map((week) => ({ day: dayAndMonth(week.week), value: week[name] }));
  return h(
    "section.card.stack.tight",
    h("div.spread", h("h2", title), target != null && standing(value, target, format(target))),
    h(
      "p.figure",
      value != null && h("strong", format(value)),
      h("span.hint", value == null ? text.noData : meaning),
    ),
    weeklyChart({ title, points, target, ...METRICS[name] }),
  );
}

function standing(value, target, shown) {
  if (value == null) return badge(text.unmeasured(shown));
  return value > target ? badge(text.met(shown), "good") : badge(text.missed(shown), "warn");
}

function gapsCard(gaps) {
  const row = (gap) =>
    h(
      "li",
      h(
        "div",
        h(
          "a.plain",
          {
            href: href("pendencias", { pergunta: gap.help_request_id }),
            "data-key": gap.help_request_id,
          },
          gap.question,
        ),
        h("p.hint", gap.hospital_name),
      ),
      badge(text.times(gap.demand)),
    );
  return card(
    text.gaps,
    gaps.length ? h("ol.rows.gaps", gaps.map(row)) : h("p.muted", text.noGaps),
  );
}

function offersCard(offers) {
  const unanswered = Math.max(0, offers.made - offers.accepted - offers.declined);
  const counts = totals(text.offerCounts, { ...offers, unanswered });
  return card(text.offers, counts, h("p.hint", text.offersHint));
}

function repeatedCard(matters) {
  function row({ question, hospital_id, hospital_name, times }) {
    const link = { href: href("conhecimento", { hospital: hospital_id }) };
    return h(
      "li",
      h("div", h("a.plain", link, question), h("p.hint", hospital_name)),
      badge(text.times(times), "warn"),
    );
  }
  return card(
    text.repeated,
    matters.length ? h("ol.rows.gaps", matters.map(row)) : h("p.muted", text.noRepeats),
  );
}

function weeklyTable({ weeks }) {
  const names = Object.keys(METRICS);
  const cells = (week) =>
    names.map((name) => (week[name] == null ? text.nothing : METRICS[name].format(week[name])));
  return table(
    text.table,
    [text.week, text.totals.questions, ...names.map((name) => text.metrics[name][0])],
    weeks
      .toReversed()
      .map((week) => [dayAndMonth(week.week), number(week.questions), ...cells(week)]),
  );
}
