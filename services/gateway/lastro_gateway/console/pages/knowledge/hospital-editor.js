// Add, change, merge and remove a hospital.

import { href } from "../../core/address.js";
import { api, path } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { session } from "../../core/session.js";
import {
  actions,
  button,
  byName,
  field,
  form,
  input,
  lines,
  select,
  submit,
  textarea,
} from "../../parts/controls.js";
import { confirmFirst, openDialog, openForm } from "../../parts/dialog.js";
import { callout } from "../../parts/layout.js";
import { toast } from "../../parts/toast.js";
import { text as common } from "../../wording/common.js";
import { text as knowledge } from "../../wording/knowledge.js";

const text = knowledge.hospital;
const pageOf = ({ id }) => href("conhecimento", { hospital: id });

export const showHospital = (hospital) => location.assign(pageOf(hospital));

/** With no hospital, adds one. */
export function editHospital(hospital, onSaved) {
  openDialog({ title: hospital ? text.edit : text.add }, (close) => {
    const warning = h("div.stack", { role: "alert" });

    async function save(body, options) {
      const [method, address] = hospital
        ? ["PATCH", path`/hospitals/${hospital.id}`]
        : ["POST", "/hospitals"];
      await onSaved(await (await api.send(method, address, { body, ...options })).json());
      close();
    }

    async function saveUnlessSimilar({ name, aliases }, options) {
      const body = { name, aliases: lines(aliases) };
      try {
        await save(body, { ...options, query: { unless_similar: true } });
      } catch (error) {
        if (error.code !== "SIMILAR_HOSPITAL") throw error;
        const anyway = button(text.saveAnyway, () => save(body));
        fill(warning, similarWarning(error.details.hospitals, anyway));
      }
    }

    const editor = form(
      "form.stack",
      saveUnlessSimilar,
      field(text.name, input("name", { value: hospital?.name, required: true })),
      field(
        text.aliases,
        textarea("aliases", { value: hospital?.aliases.join("\n") }),
        text.aliasesHint,
      ),
      warning,
      actions(submit(common.save)),
    );
    editor.addEventListener("input", () => fill(warning));
    return editor;
  });
}

const similarWarning = (hospitals, anyway) =>
  callout(
    "warn",
    "alert",
    h(
      "div.stack.tight",
      h("p", text.similar),
      hospitals.map((other) => h("a", { href: pageOf(other) }, other.name)),
      actions(anyway),
    ),
  );

export async function mergeHospital(hospital) {
  const others = (await api.all("/hospitals")).filter(({ id }) => id !== hospital.id);
  const choices = [["", common.choose], ...byName(others)];

  async function merge({ into }) {
    const body = { into, author: session.author };
    showHospital(await api.post(path`/hospitals/${hospital.id}/merge`, body));
    toast(text.merged);
  }
  const heading = { title: text.merge, subtitle: text.mergeConsequence(hospital.name) };
  const picker = select("into", choices, { required: true });
  openForm(heading, knowledge.merge, merge, field(text.mergeInto, picker));
}

export function removeHospital(hospital, facts) {
  const consequence = text.removeConsequence(hospital.name, facts);
  confirmFirst({ title: text.remove, consequence, verb: common.remove }, async () => {
    await api.delete(path`/hospitals/${hospital.id}`);
    location.assign(href("conhecimento"));
    toast(text.removed);
  });
}
