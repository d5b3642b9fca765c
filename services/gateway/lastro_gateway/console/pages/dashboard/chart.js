// One value a week. Positions across are percentages, so the chart fits any width
// while its text keeps its size.

import { h, svg } from "../../core/dom.js";
import { text } from "../../wording/dashboard.js";

const HEIGHT = 104;
const DATES_SHOWN = 4;
const TIME_UNITS = [86_400, 3_600, 60, 1];

/** A round number at or above `value`, whose half is round too. */
function roundUp(value) {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(value, 2)));
  return [2, 4, 6, 8, 10].map((step) => step * magnitude).find((top) => top >= value);
}

function ceilingFor(values, inSeconds) {
  const highest = Math.max(1, ...values);
  const unit = inSeconds ? (TIME_UNITS.find((size) => highest > size) ?? 1) : 1;
  return roundUp(highest / unit) * unit;
}

export function weeklyChart({ title, points, target, format, bars, ceiling, inSeconds }) {
  const top =
    ceiling ?? ceilingFor([...points.map(({ value }) => value ?? 0), target ?? 0], inSeconds);
  const slot = 100 / points.length;
  const x = (index, shift = 0) => `${(index + 0.5 + shift) * slot}%`;
  const y = (value) => HEIGHT * (1 - value / top);
  const rule = (kind, value) =>
    svg("line", { class: kind, x1: 0, x2: "100%", y1: y(value), y2: y(value) });
  const dateEvery = Math.ceil(points.length / DATES_SHOWN);

  function markAt({ day, value }, index) {
    if (value == null) return null;
    const tip = svg("title", text.weekOf(day, format(value)));
    if (bars) {
      const box = {
        x: x(index, -0.28),
        width: `${slot * 0.56}%`,
        y: y(value),
        height: HEIGHT - y(value),
      };
      return svg("rect", { ...box, rx: 2 }, tip);
    }
    const before = points[index - 1]?.value;
    return [
      before != null &&
        svg("line.trend", { x1: x(index - 1), y1: y(before), x2: x(index), y2: y(value) }),
      svg("circle", { cx: x(index), cy: y(value), r: 3 }, tip),
    ];
  }

  const dateAt = ({ day }, index) =>
    (points.length - 1 - index) % dateEvery === 0 &&
    svg("text.date", { x: x(index), y: HEIGHT + 18 }, day);

  return h(
    "div.chart",
    svg(
      "svg",
      { role: "img", "aria-label": text.chart(title), width: "100%", height: HEIGHT },
      [0, top / 2, top].map((value) => [
        rule("grid", value),
        svg("text.tick", { x: -8, y: y(value) + 4 }, value ? format(value) : "0"),
      ]),
      target != null && [
        rule("target", target),
        svg("text.goal", { x: "100%", dx: 6, y: y(target) + 4 }, text.target),
      ],
      points.map(markAt),
      points.map(dateAt),
    ),
  );
}
