import { api, path } from "../../core/api.js";
import { actions, field, form, input, lines, submit, textarea } from "../../parts/controls.js";
import { openDialog } from "../../parts/dialog.js";
import { text as common } from "../../wording/common.js";
import { text as knowledge } from "../../wording/knowledge.js";

const text = knowledge.hospital;

/** With no hospital, adds one. */
export function editHospital(hospital, onSaved) {
  function save({ name, aliases }, options) {
    const body = { name, aliases: lines(aliases) };
    return hospital
      ? api.patch(path`/hospitals/${hospital.id}`, body)
      : api.post("/hospitals", body, options);
  }
  openDialog({ title: hospital ? text.edit : text.add }, (close) =>
    form(
      "form.stack",
      (values, options) => save(values, options).then(onSaved).then(close),
      field(text.name, input("name", { value: hospital?.name, required: true })),
      field(
        text.aliases,
        textarea("aliases", { value: hospital?.aliases.join("\n") }),
        text.aliasesHint,
      ),
      actions(submit(common.save)),
    ),
  );
}
