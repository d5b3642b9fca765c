// A hospital's briefing, read by the gestor and then sent to a doctor.

import { api, path } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { actions, byName, field, form, select, submit } from "../../parts/controls.js";
import { openDialog } from "../../parts/dialog.js";
import { drawnRegion } from "../../parts/states.js";
import { toast } from "../../parts/toast.js";
import { text as people } from "../../wording/people.js";

const text = people.briefing;

export async function offerBriefing(doctor, onSent) {
  const isTheirs = ([id]) => doctor.hospital_ids.includes(id);
  const hospitals = byName(await api.all("/hospitals")).sort((a, b) => isTheirs(b) - isTheirs(a));
  if (hospitals.length === 0) return toast(text.noHospitals);
  const picker = select("hospital_id", hospitals, { onchange: () => preview.refresh() });
  const preview = drawnRegion(
    () => api.get(path`/hospitals/${picker.value}/briefing`),
    (briefing) => h("p.bubble.said", briefing.text),
  );

  openDialog({ title: text.title, subtitle: doctor.name }, (close) => {
    async function send(order, options) {
      await api.post(path`/doctors/${doctor.id}/briefing`, order, options);
      await onSent();
      close();
      toast(text.sent);
    }
    const controls = [field(text.hospital, picker), preview.element, actions(submit(text.send))];
    return form("form.stack", send, controls);
  });
}
