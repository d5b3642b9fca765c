// Lists that page, and lists that change while someone works in them.

import { h } from "../core/dom.js";
import { text } from "../wording/common.js";
import { actions, button } from "./controls.js";

const PAGE_SIZE = 20;

/**
 * @typedef {object} Card
 * @property {HTMLElement} element
 * @property {(item: any) => void} update
 * @property {() => void} refresh Called while it is in use and its item has left the list.
 * @property {() => boolean} isInUse
 */

/**
 * Cards, each made once by `create`.
 * A card never moves, and one that is in use stays even after its item has left the list.
 * A new one goes last, unless it `goesFirst`: that one follows its like, however full the page.
 * @param {(item: any) => Card} create
 * @param {HTMLElement} whenEmpty
 * @param {(item: any) => boolean} goesFirst
 */
export function liveList(create, whenEmpty, goesFirst = () => false) {
  const cards = new Map();
  const list = h("div.stack");
  const more = button(text.more, showMore);
  let items = [];
  let room = PAGE_SIZE;

  function show(latest) {
    items = latest;
    const byId = new Map(items.map((item) => [item.id, item]));
    for (const [id, card] of cards) {
      if (byId.has(id)) card.update(byId.get(id));
      else if (card.isInUse()) card.refresh();
      else drop(id);
    }
    let previous;
    for (const item of items.filter(goesFirst)) {
      if (!cards.has(item.id)) {
        const { element } = cards.set(item.id, create(item)).get(item.id);
        list.insertBefore(element, previous ? previous.nextSibling : list.firstChild);
      }
      previous = cards.get(item.id).element;
    }
    const unseen = items.filter((item) => !cards.has(item.id));
    const free = Math.max(0, room - (items.length - unseen.length));
    for (const item of unseen.slice(0, free)) {
      cards.set(item.id, create(item));
      list.append(cards.get(item.id).element);
    }
    more.hidden = unseen.length <= free;
    whenEmpty.hidden = cards.size > 0;
  }

  function drop(id) {
    cards.get(id).element.remove();
    cards.delete(id);
  }

  function showMore() {
    const last = list.lastElementChild;
    room += PAGE_SIZE;
    show(items);
    last.nextElementSibling?.focus();
  }

  /** Only for an order that the person has just chosen. */
  function rearrange(ordered) {
    for (const [id, card] of cards) if (!card.isInUse()) drop(id);
    show(ordered);
    list.append(...ordered.flatMap((item) => cards.get(item.id)?.element ?? []));
  }

  const clear = () => [...cards.keys()].forEach(drop);
  return { element: h("div.stack", list, whenEmpty, actions(more)), show, rearrange, clear };
}

/** Previous and next, over the API's cursors. */
export function cursorPager(onTurn) {
  let trail = [];
  function turn(to) {
    trail = to;
    return onTurn();
  }
  /** A page is read from its top. */
  async function turnFrom(control, to) {
    const pages = control.closest(".region");
    await turn(to);
    if (pages?.getBoundingClientRect().top < 0) pages.scrollIntoView();
  }
  return {
    cursor: () => trail.at(-1),
    rewind: () => turn([]),
    controls(next) {
      const step = (label, to, possible) => {
        const control = button(label, () => possible && turnFrom(control, to), { key: label });
        control.ariaDisabled = String(!possible);
        return control;
      };
      return (
        (trail.length > 0 || Boolean(next)) &&
        h(
          "nav.pager",
          { "aria-label": text.pages },
          step(text.previous, trail.slice(0, -1), trail.length > 0),
          h("span.muted", text.pageNumber(trail.length + 1)),
          step(text.next, [...trail, next], Boolean(next)),
        )
      );
    },
  };
}

/** One page of a list that is all at hand, in the API's form. The cursor is an offset. */
export function pageOf(all, cursor = 0, size = PAGE_SIZE) {
  const end = cursor + size;
  return { items: all.slice(cursor, end), next: end < all.length ? end : null };
}
