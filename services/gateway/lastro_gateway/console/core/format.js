// Numbers and times, as they are written in Brazil.

import { text } from "../wording/common.js";
import { h } from "./dom.js";

const LOCALE = "pt-BR";
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
  ["second", 1],
];
const relative = new Intl.RelativeTimeFormat(LOCALE);

export const number = (value) => value.toLocaleString(LOCALE, { maximumFractionDigits: 1 });
// Rounded down, so that a share short of its target never shows as the target.
export const percent = (share) =>
  share.toLocaleString(LOCALE, { style: "percent", roundingMode: "floor" });
export const upperFirst = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const fold = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
export const moment = (iso) =>
  new Date(iso).toLocaleString(LOCALE, { dateStyle: "short", timeStyle: "short" });
export const clock = (iso) => new Date(iso).toLocaleTimeString(LOCALE, { timeStyle: "short" });
export const dayAndMonth = (isoDate) => isoDate.split("-").slice(1).reverse().join("/");
export const phone = (e164) => e164.replace(/^\+55(\d\d)(\d{4,5})(\d{4})$/, "($1) $2-$3");

/** Whether a text has every word of a search, whatever the accents and the case. */
export const hasWords = (search, said) =>
  fold(search)
    .split(/\s+/)
    .every((word) => fold(said).includes(word));

/** Comparators, by what `key` gives for each item. */
export const alphabetically = (key) => (a, b) => key(a).localeCompare(key(b), LOCALE);
export const ascending = (key) => (a, b) => key(a) - key(b);
export const descending = (key) => (a, b) => key(b) - key(a);

/** A dictionary, by name and year. */
export const credit = ({ title, year }) =>
  year && !title.includes(year) ? `${title}, ${year}` : title;

const unitOf = (seconds) => UNITS.find(([, size]) => seconds >= size) ?? UNITS.at(-1);

export function duration(seconds) {
  const [unit, size] = unitOf(seconds);
  return (seconds / size).toLocaleString(LOCALE, { style: "unit", unit, maximumFractionDigits: 0 });
}

function since(iso) {
  const seconds = (Date.now() - Date.parse(iso)) / 1000;
  const [unit, size] = unitOf(seconds);
  return unit === "second" ? text.justNow : relative.format(-Math.floor(seconds / size), unit);
}

/** "há 5 minutos", kept current. */
export const ago = (iso) => h("time.ago", { datetime: iso, title: moment(iso) }, since(iso));

setInterval(() => {
  /** @type {NodeListOf<HTMLTimeElement>} */
  const times = document.querySelectorAll("time.ago");
  for (const time of times) time.textContent = since(time.dateTime);
}, 30_000);
