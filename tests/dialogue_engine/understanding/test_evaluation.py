import json

from evaluation.doctor_questions import evaluate


async def test_figures_count_pairs_of_message_and_attribute(tmp_path):
    rows = [
        {"text": "tem wifi e café?", "attributes": ["wifi", "descanso", "vestiario"]},
        {"text": "bom dia", "attributes": []},
    ]
    cases = tmp_path / "doctor_questions.jsonl"
    cases.write_text("\n".join(map(json.dumps, rows)))
    recall, precision = await evaluate(cases, None)
    assert (recall.hits, recall.total, precision.hits, precision.total) == (1, 3, 1, 2)
    assert precision.misses == ("not cafe: tem wifi e café?",)
