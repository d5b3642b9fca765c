import { api, path } from "../../core/api.js";
import { session } from "../../core/session.js";
import { actions, field, form, input, select, submit, textarea } from "../../parts/controls.js";
import { openDialog } from "../../parts/dialog.js";
import { text as common } from "../../wording/common.js";
import { text } from "../../wording/concepts.js";

/** A sense with no id is a new one. */
export function editSense(sense, onSaved) {
  const words = text.sense;
  function save({ term, definition, part_of_speech, area }, options) {
    const body = {
      definition,
      part_of_speech: part_of_speech || null,
      area: area || null,
      author: session.author,
    };
    return sense.id
      ? api.put(path`/concepts/senses/${sense.id}`, body)
      : api.post("/concepts", { term, ...body }, options);
  }
  openDialog(
    sense.id ? { title: words.edit, subtitle: words.editHint } : { title: words.add },
    (close) =>
      form(
        "form.stack",
        (values, options) => save(values, options).then(onSaved).then(close),
        !sense.id && field(words.term, input("term", { value: sense.term, required: true })),
        field(
          words.definition,
          textarea("definition", { value: sense.definition, required: true }),
        ),
        field(words.partOfSpeech, input("part_of_speech", { value: sense.part_of_speech })),
        field(words.area, input("area", { value: sense.area })),
        actions(submit(common.save)),
      ),
  );
}

export function addRelation({ term, sense }, onSaved) {
  const words = text.relation;
  const choices = Object.entries(text.types).map(([type, [verb]]) => [type, `${term} ${verb}…`]);
  const subject = { subject: term, subject_sense_id: sense.id, author: session.author };
  openDialog({ title: words.add, subtitle: sense.definition }, (close) =>
    form(
      "form.stack",
      (values, options) =>
        api
          .post("/concepts/relations", { ...subject, ...values }, options)
          .then(onSaved)
          .then(close),
      field(words.type, select("type", choices)),
      field(words.object, input("object", { required: true })),
      actions(submit(common.save)),
    ),
  );
}
