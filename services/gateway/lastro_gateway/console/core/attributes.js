// The attributes, and how they are named on screen. A fact or a review brings its own label.

import { api } from "./api.js";
import { upperFirst } from "./format.js";

const byName = new Map();
const topicLabels = new Map();

export async function loadAttributes() {
  const [attributes] = await Promise.all([api.all("/attributes"), topicLabels.size || loadTopics()]);
  for (const attribute of attributes) byName.set(attribute.name, attribute);
  return attributes;
}

async function loadTopics() {
  for (const { name, label } of (await api.get("/topics")).items) topicLabels.set(name, label);
}

export const isAttribute = (name) => byName.has(name);

export const isYesNo = (name) => byName.get(name)?.yes_no ?? false;

/** Of an attribute or a topic. Empty if the name is neither. */
export const labelOf = (name) => upperFirst(byName.get(name)?.label ?? topicLabels.get(name) ?? "");
