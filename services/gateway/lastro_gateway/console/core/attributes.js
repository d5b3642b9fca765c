// The attributes, and how they are named on screen. A fact or a review brings its own label.

import { api } from "./api.js";
import { alphabetically, upperFirst } from "./format.js";

let byName = new Map();
let topicLabels = new Map();
let turns = 0;
let keptTurn = 0;

export async function loadAttributes() {
  const turn = ++turns;
  const attributes = await api.all("/attributes");
  // The topics are those that are shipped, and the attributes.
  const isNews = JSON.stringify(attributes) !== JSON.stringify([...byName.values()]);
  const topics = isNews && (await api.get("/topics")).items;
  // A slow read must not undo a later one.
  if (turn < keptTurn) return [...byName.values()];
  keptTurn = turn;
  if (topics) {
    topicLabels = new Map(topics.map(({ name, label }) => [name, label]));
    byName = new Map(attributes.map((attribute) => [attribute.name, attribute]));
  }
  return attributes;
}

export const isYesNo = (name) => byName.get(name)?.yes_no ?? false;

/** Of an attribute or a topic. Empty if the name is neither. */
export const labelOf = (name) => upperFirst(byName.get(name)?.label ?? topicLabels.get(name) ?? "");

/** Every attribute and topic, as [name, label] pairs for a `select`. */
export const topicChoices = () =>
  [...new Set([...byName.keys(), ...topicLabels.keys()])]
    .map((name) => [name, labelOf(name)])
    .sort(alphabetically(([, label]) => label));
