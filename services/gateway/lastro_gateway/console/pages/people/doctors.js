// The list of doctors: the only people whom WhatsApp answers.

import { href } from "../../core/address.js";
import { api } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { phone } from "../../core/format.js";
import { actions, button, searchBox } from "../../parts/controls.js";
import { icon } from "../../parts/icons.js";
import { table } from "../../parts/layout.js";
import { cursorPager } from "../../parts/lists.js";
import { drawnRegion, empty } from "../../parts/states.js";
import { text as common } from "../../wording/common.js";
import { text as people } from "../../wording/people.js";
import { offerBriefing } from "./briefing.js";
import { editDoctor } from "./doctor-editor.js";
import { importDoctors } from "./doctor-import.js";

const text = people.doctors;
const PAGE_SIZE = 50;
const COLUMNS = [text.name, text.phone, text.hospitals, ""];

export function doctorsView() {
  const pager = cursorPager(refresh);
  let q = "";

  function refresh() {
    return view.refresh();
  }

  async function read() {
    const doctors = api.get("/doctors", { q, limit: PAGE_SIZE, cursor: pager.cursor() });
    const [page, hospitals] = await Promise.all([doctors, api.all("/hospitals")]);
    return { ...page, q, names: Object.fromEntries(hospitals.map(({ id, name }) => [id, name])) };
  }

  function draw({ items, next, names }) {
    const rows = items.map((doctor) => row(doctor, names, refresh));
    return [
      rows.length > 0
        ? h("div.stacks.doctors", table(text.list, COLUMNS, rows))
        : empty(...(q ? text.noMatch : text.none)),
      pager.controls(next),
    ];
  }

  function search(typed) {
    q = typed;
    pager.rewind();
  }

  const view = drawnRegion(read, draw);
  return [
    h(
      "div.toolbar.apart",
      searchBox(text.search, search),
      actions(
        button(people.spreadsheet.action, () => importDoctors(refresh)),
        button([icon("plus"), text.add], () => editDoctor(null, refresh), { kind: "primary" }),
      ),
    ),
    view.element,
  ];
}

function row(doctor, hospitalNames, refresh) {
  const control = (verb, action) =>
    button(verb, action, { kind: "quiet", key: verb + doctor.id, name: `${verb}: ${doctor.name}` });
  const { conversation_id: conversa } = doctor;
  return [
    h("strong", doctor.name),
    h("span.unbroken", doctor.phone ? phone(doctor.phone) : text.hiddenPhone),
    doctor.hospital_ids.flatMap((id) => hospitalNames[id] ?? []).join(", "),
    actions(
      conversa && h("a", { href: href("medicos", { conversa }) }, text.conversation),
      control(people.briefing.action, () => offerBriefing(doctor, refresh)),
      control(common.edit, () => editDoctor(doctor, refresh)),
    ),
  ];
}
