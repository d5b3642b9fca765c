import pytest

from lastro_cli.client import Client, Refused
from lastro_deploy.errors import CommandError
from lastro_deploy.ports import free_port


def test_a_list_is_followed_across_its_pages(stack):
    with Client(stack.url) as client:
        paged = list(client.items("/api/v1/hospitals", limit=2, q=None))
        assert len(paged) > 2
        assert paged == list(client.items("/api/v1/hospitals", limit=1000))


def test_a_problem_is_raised_in_the_gateways_own_words(stack):
    with Client(stack.url) as client, pytest.raises(Refused, match="name é obrigatório"):
        client.json("POST", "/api/v1/hospitals", json={})


def test_a_gateway_that_is_down_is_named_without_credentials():
    address = f"127.0.0.1:{free_port()}"
    with Client(f"http://u:s3cret@{address}") as client, pytest.raises(CommandError) as failure:
        client.json("GET", "/health/live")
    assert f"no answer from Lastro at http://{address}" in str(failure.value)


@pytest.mark.parametrize("url", ["localhost:8000", "http://", "http://127.0.0.1:port"])
def test_a_malformed_url_is_refused(url):
    with pytest.raises(CommandError, match="--url must look like"):
        Client(url)
