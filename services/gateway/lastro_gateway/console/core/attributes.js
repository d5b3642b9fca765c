// The attributes, and how they are named on screen.

import { api } from "./api.js";
import { upperFirst } from "./format.js";

const FREE_TOPIC = "outro:";
const byName = new Map();

export async function loadAttributes() {
  const attributes = await api.all("/attributes");
  for (const attribute of attributes) byName.set(attribute.name, attribute);
  return attributes;
}

export const isFreeTopic = (name) => name.startsWith(FREE_TOPIC);

export const isYesNo = (name) => byName.get(name)?.yes_no ?? true;

export const labelOf = (name) =>
  upperFirst(byName.get(name)?.label ?? name.replace(FREE_TOPIC, "").replaceAll("_", " "));

/** A fact outside the attributes goes by the question that it answers. */
export const titleOf = ({ attribute, questions }) =>
  isFreeTopic(attribute) && questions?.length ? upperFirst(questions[0]) : labelOf(attribute);
