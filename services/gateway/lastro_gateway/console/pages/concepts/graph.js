// A neighbourhood drawn as a tree that grows sideways. Each concept has a row of its own,
// so no two labels ever overlap. A narrow screen gets one side and one level.

import { href } from "../../core/address.js";
import { h, svg } from "../../core/dom.js";
import { text } from "../../wording/concepts.js";

const ROW = 44;
const LETTER = 7.6;
const LONGEST_LABEL = 18;
const WIDE = { sides: [1, -1], columns: [0, 130, 350], left: -520, width: 1040, children: [10, 3] };
const NARROW = { sides: [1], columns: [0, 150], left: 0, width: 320, children: [10] };

export function graphView(graph) {
  const [wide, narrow] = [WIDE, NARROW].map((shape) => drawing(graph, shape));
  return [h("div.graph.wide", wide), h("div.graph.slim", narrow)];
}

/** Each node goes under the first nearer node that it is related to. */
function treeOf({ nodes, relations }, limits) {
  const placed = new Set([nodes[0].term]);
  function branch(node, verb) {
    const children = [];
    for (const other of nodes) {
      if (other.distance !== node.distance + 1 || placed.has(other.term)) continue;
      const relation = relations.find(
        ({ subject, object }) =>
          [subject, object].includes(node.term) && [subject, object].includes(other.term),
      );
      if (!relation || children.length >= (limits[node.distance] ?? 0)) continue;
      placed.add(other.term);
      children.push(
        branch(other, text.types[relation.type][relation.subject === node.term ? 0 : 1]),
      );
    }
    return { ...node, verb, children, rows: Math.max(1, rowsOf(children)) };
  }
  return { root: branch(nodes[0]), isWhole: placed.size === nodes.length };
}

const rowsOf = (branches) => branches.reduce((sum, branch) => sum + branch.rows, 0);
const shortened = (term) =>
  term.length > LONGEST_LABEL ? `${term.slice(0, LONGEST_LABEL - 1)}…` : term;
const widthOf = (node) =>
  Math.max(shortened(node.term).length * LETTER, (node.verb?.length ?? 0) * LETTER * 0.75);

function drawing(graph, shape) {
  const { root, isWhole } = treeOf(graph, shape.children);
  const sides = shape.sides.map((direction) => ({ direction, branches: [] }));
  for (const branch of root.children) {
    sides.toSorted((a, b) => rowsOf(a.branches) - rowsOf(b.branches))[0].branches.push(branch);
  }
  const height = Math.max(...sides.map(({ branches }) => rowsOf(branches))) * ROW + ROW / 2;
  const half = Math.min(widthOf(root) / 2 + 18, 90);
  const centre = shape.sides.length > 1 ? 0 : half;
  const columns = shape.columns.map((x) => Math.max(x, centre + half + 36));
  const picture = svg(
    "svg",
    {
      viewBox: `${shape.left} ${-height / 2} ${shape.width} ${height}`,
      role: "group",
      "aria-label": text.drawing(root.term),
    },
    sides.map(({ direction, branches }) =>
      fan(branches, { x: centre + half * direction, y: 0 }, direction, columns),
    ),
    svg(
      "g.root",
      svg("rect", { x: centre - half, y: -18, width: half * 2, height: 36, rx: 18 }),
      svg("text", { x: centre, y: 5 }, shortened(root.term)),
    ),
  );
  return [picture, (graph.truncated || !isWhole) && h("p.hint", text.truncated)];
}

function fan(branches, from, direction, columns) {
  let top = from.y - (rowsOf(branches) * ROW) / 2;
  return branches.map((branch) => {
    const at = { x: columns[branch.distance] * direction, y: top + (branch.rows * ROW) / 2 };
    const end = { x: at.x + (widthOf(branch) + 18) * direction, y: at.y };
    const bend = (from.x + at.x) / 2;
    top += branch.rows * ROW;
    return [
      svg("path", { d: `M${from.x} ${from.y}C${bend} ${from.y} ${bend} ${at.y} ${at.x} ${at.y}` }),
      nodeView(branch, at, direction),
      fan(branch.children, end, direction, columns),
    ];
  });
}

function nodeView({ term, verb, sense, distance }, { x, y }, direction) {
  const label = { x: x + 11 * direction, "text-anchor": direction > 0 ? "start" : "end" };
  return svg(
    "a",
    {
      href: href("conceitos", { termo: term, sentido: sense?.id }),
      class: distance > 1 ? "far" : "near",
    },
    svg("title", sense ? `${term}: ${sense.definition}` : term),
    svg("circle", { cx: x, cy: y, r: 4, class: !sense && "undefined" }),
    svg("text.verb", { ...label, y: y - 11 }, verb),
    svg("text", { ...label, y: y + 5 }, shortened(term)),
  );
}
