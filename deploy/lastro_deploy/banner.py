"""What `lastro up` prints once it is ready."""

from pathlib import Path

_DEMO_QUESTION = "O Hospital Jequitibá tem estacionamento?"


def banner(url: str, folder: Path, demo: bool, has_keys: bool) -> str:
    if demo:
        invitation = "Ask about one of the invented hospitals"
        path, body = "conversations/demo/messages", f'{{"text": "{_DEMO_QUESTION}"}}'
    else:
        invitation = "Add a hospital"
        path, body = "hospitals", '{"name": "Hospital Jequitibá"}'
    request = [
        f"curl {url}/api/v1/{path}",
        *(['-H "Authorization: Bearer $LASTRO_API_KEY"'] if has_keys else []),
        "-H 'Content-Type: application/json'",
        f"-d '{body}'",
    ]
    return "\n".join(
        [
            "",
            f"Lastro is ready at {url}",
            f"Its data is in {folder}. Ctrl-C stops it. {invitation}:",
            "",
            "  " + " \\\n    ".join(request),
            "",
        ]
    )
