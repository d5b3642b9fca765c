// How attributes are named on screen.

import { api } from "./api.js";
import { upperFirst } from "./format.js";

const FREE_TOPIC = "outro:";
const labels = new Map();

export async function loadAttributes() {
  const attributes = await api.all("/attributes");
  for (const { name, label } of attributes) labels.set(name, label);
  return attributes;
}

export const isFreeTopic = (name) => name.startsWith(FREE_TOPIC);

export const labelOf = (name) =>
  upperFirst(labels.get(name) ?? name.replace(FREE_TOPIC, "").replaceAll("_", " "));

/** A fact outside the attributes goes by the question that it answers. */
export const titleOf = ({ attribute, questions }) =>
  isFreeTopic(attribute) && questions?.length ? upperFirst(questions[0]) : labelOf(attribute);
