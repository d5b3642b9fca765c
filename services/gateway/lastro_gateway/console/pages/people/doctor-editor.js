import { api, path } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { hasWords, phone } from "../../core/format.js";
import {
  actions,
  button,
  byName,
  checkbox,
  field,
  form,
  input,
  searchBox,
  submit,
} from "../../parts/controls.js";
import { confirmFirst, openDialog } from "../../parts/dialog.js";
import { toast } from "../../parts/toast.js";
import { text as common } from "../../wording/common.js";
import { text as people } from "../../wording/people.js";

const text = people.doctors;
const SEEN_AT_A_GLANCE = 6;

/** With no doctor, it adds one. */
export async function editDoctor(doctor, onChange) {
  const hospitals = await api.all("/hospitals");
  const address = doctor && path`/doctors/${doctor.id}`;

  openDialog({ title: doctor ? text.edit : text.add }, (close) => {
    async function save(values, options) {
      const hospital_ids = hospitals.map(({ id }) => id).filter((id) => id in values);
      const body = { name: values.name, phone: values.phone || null, hospital_ids };
      await (doctor ? api.patch(address, body) : api.post("/doctors", body, options));
      await onChange();
      close();
      toast(text.saved);
    }
    const remove = () => api.delete(address).then(onChange).then(close);
    const number = {
      type: "tel",
      value: doctor?.phone && phone(doctor.phone),
      required: doctor?.phone !== null,
    };
    return form(
      "form.stack",
      save,
      field(text.name, input("name", { value: doctor?.name, required: true, autofocus: true })),
      field(text.phone, input("phone", number), text.phoneHint),
      hospitals.length > 0 && hospitalChoices(hospitals, doctor?.hospital_ids ?? []),
      actions(
        submit(common.save),
        doctor &&
          button(common.remove, () => confirmFirst(text.removing(doctor.name), remove), {
            kind: "quiet",
          }),
      ),
    );
  });
}

function hospitalChoices(hospitals, chosen) {
  const isChosen = ([id]) => chosen.includes(id);
  const boxes = byName(hospitals)
    .sort((a, b) => isChosen(b) - isChosen(a))
    .map(([id, name]) => checkbox(id, name, chosen.includes(id)));
  function narrow(typed) {
    for (const box of boxes) box.hidden = !hasWords(typed, box.textContent);
  }
  return h(
    "fieldset.stack.tight",
    h("legend", text.hospitals),
    hospitals.length > SEEN_AT_A_GLANCE && searchBox(text.findHospital, narrow),
    h("div.stack.tight.capped", boxes),
    h("p.hint", text.hospitalsHint),
  );
}
