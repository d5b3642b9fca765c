import { api, path } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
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

/** A relation of the sense in focus. With a `link`, that one is corrected. */
export async function editRelation({ term, sense }, link, onSaved) {
  const words = text.relation;
  const outgoing = link?.outgoing ?? true;
  const [own, far] = outgoing ? ["subject", "object"] : ["object", "subject"];
  const choices = Object.entries(text.types).map(([type, verbs]) => [
    type,
    `${term} ${verbs[outgoing ? 0 : 1]}…`,
  ]);
  const type = select("type", choices);
  type.value = link?.relation.type ?? type.value;
  const chooser = h("div");
  const offer = (senses, chosen) => fill(chooser, senses.length > 1 && senseField(senses, chosen));
  const other = input("other", { value: link?.term, required: true, oninput: () => offer([]) });
  if (link?.sense_id) {
    offer((await api.get(path`/concepts/terms/${link.term}`)).senses, link.sense_id);
  }

  async function save(values, options, close) {
    const body = {
      type: values.type,
      [own]: term,
      [`${own}_sense_id`]: sense.id,
      [far]: values.other,
      [`${far}_sense_id`]: values.sense,
      author: session.author,
    };
    try {
      await (link
        ? api.put(path`/concepts/relations/${link.relation.id}`, body)
        : api.post("/concepts/relations", body, options));
    } catch (error) {
      if (error.code !== "AMBIGUOUS_SENSE") throw error;
      offer(error.details.senses);
      return chooser.querySelector("select").focus();
    }
    await onSaved();
    close();
  }

  openDialog({ title: link ? words.edit : words.add, subtitle: sense.definition }, (close) =>
    form(
      "form.stack",
      (values, options) => save(values, options, close),
      field(words.type, type),
      field(words.object, other),
      chooser,
      actions(submit(common.save)),
    ),
  );
}

function senseField(senses, chosen) {
  const words = text.relation;
  const choices = senses.map(({ id, definition }) => [id, definition]);
  const control = select("sense", [["", words.chooseSense], ...choices], { required: true });
  control.value = chosen ?? "";
  return field(words.sense, control, words.senseHint(senses[0].term));
}
