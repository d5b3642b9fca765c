import pytest


@pytest.mark.parametrize("path", ["/", "/console/main.js", "/console/icon.svg"])
def test_the_console_is_served_under_a_strict_policy(stack, path):
    headers = stack.http.get(path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert headers["x-content-type-options"] == "nosniff"


def test_an_unchanged_file_is_not_sent_again(stack):
    etag = stack.http.get("/").headers["etag"]
    assert stack.http.get("/", headers={"If-None-Match": etag}).status_code == 304
    assert stack.http.get("/console/main.js", headers={"If-None-Match": etag}).status_code == 200


@pytest.mark.parametrize("path", ["/console/absent.js", "/console/..%2Fapp.py", "/console/core"])
def test_nothing_but_the_consoles_files_is_served(stack, path):
    response = stack.http.get(path)
    assert (response.status_code, response.json()["code"]) == (404, "NOT_FOUND")
