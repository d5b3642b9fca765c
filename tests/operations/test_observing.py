import json
from uuid import uuid4

from prometheus_client.parser import text_string_to_metric_families

from lastro_contracts.operations import CORE_SERVICES
from tests.support.people import ok
from tests.support.waiting import eventually


def test_one_correlation_id_runs_from_the_question_to_the_fact(stack, gestor, doctor):
    correlation_id = str(uuid4())
    body = {"text": "tem wifi?", "hospital_id": doctor.hospital_id}
    reply = ok(
        stack.http.post(doctor.path, json=body, headers={"X-Correlation-Id": correlation_id})
    )

    gestor.answers(reply["help_request_ids"][0], "tem, a senha é segredo77")

    def actions():
        lines = (line for line in stack.logs().splitlines() if correlation_id in line)
        return {json.loads(line)["action"] for line in lines}

    eventually(
        lambda: actions() >= {"help.asked", "answer.received", "answer.analysed", "fact.learned"}
    )
    assert "segredo77" not in stack.logs()
    assert doctor.id not in stack.logs()


def test_one_scrape_has_every_service(stack, doctor):
    doctor.says("tem wifi?")

    def every_service_reports():
        text = stack.http.get("/metrics").text
        families = {family.name: family.samples for family in text_string_to_metric_families(text)}
        assert doctor.id not in text
        for name in ("service_up", "outbox_age_seconds", "dead_letters"):
            assert {sample.labels["service"] for sample in families[f"lastro_{name}"]} == {
                *CORE_SERVICES
            }
        timed = {sample.labels["service"] for sample in families["lastro_handler_seconds"]}
        return timed == {"gateway", *CORE_SERVICES} and families["lastro_consumer_lag"]

    eventually(every_service_reports)


def test_status_names_the_service_that_is_unhealthy(stack):
    with stack.frozen("extractor"):
        sick = stack.cli("status")

    assert sick.returncode == 1
    assert [line.split()[0] for line in sick.stdout.splitlines() if "DOWN" in line] == ["extractor"]
    eventually(lambda: stack.cli("status").returncode == 0)
