"""The ways in which a call to Slack fails, told apart by what should be done next."""

_TOKEN = "Slack refused {token} ({code}): copy it again from the app's settings."
_ADVICE = {
    **dict.fromkeys(("invalid_auth", "not_authed", "not_allowed_token_type"), _TOKEN),
    **dict.fromkeys(("token_revoked", "token_expired", "account_inactive"), _TOKEN),
    "missing_scope": "{token} lacks a scope ({code}): compare the app with its manifest.",
    "channel_not_found": (
        "Slack cannot find the channel ({code}): check LASTRO_SLACK_CHANNEL, "
        "and invite the app if the channel is private."
    ),
    "not_in_channel": "The app is not in LASTRO_SLACK_CHANNEL ({code}): /invite it there.",
    "is_archived": "LASTRO_SLACK_CHANNEL is archived ({code}): unarchive it or name another.",
    "restricted_action": "The app may not post in LASTRO_SLACK_CHANNEL ({code}).",
}
_RATE_LIMITS = {"ratelimited", "rate_limited"}
_OUTAGES = {"fatal_error", "internal_error", "request_timeout", "service_unavailable"}
_DEFAULT_RETRY_AFTER = 30


class SlackFailure(Exception):
    """Its message is for the operator, and holds no token and nobody's words."""


class RateLimited(SlackFailure):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"Slack asked for a pause of {seconds:g} s.")
        self.seconds = seconds


class Misconfigured(SlackFailure):
    """No call will work until someone mends the token, the app or the channel."""

    def __init__(self, advice: str, code: str) -> None:
        super().__init__(advice)
        self.code = code


class Unreachable(SlackFailure):
    """The call may or may not have had its effect."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"Slack is not answering ({cause}); messages wait in the queue.")


class Refused(SlackFailure):
    """Slack turned down this one call."""

    def __init__(self, code: str) -> None:
        super().__init__(f"Slack refused a call ({code}).")
        self.code = code


class ThreadsUnreadable(Refused):
    """The app may post, so only what needs a thread read back has to wait."""

    CODES = ("missing_scope", "not_allowed_token_type", "no_permission", "access_denied")

    def __str__(self) -> str:
        return (
            f"The app cannot read threads ({self.code}), so replies whose events are lost stay "
            "unread: compare the app with its manifest."
        )


def failure_of(status: int, code: str | None, retry_after: str, token: str) -> SlackFailure:
    """`token` names the setting that the call was made with."""
    if status == 429 or code in _RATE_LIMITS:
        return RateLimited(int(retry_after) if retry_after.isdecimal() else _DEFAULT_RETRY_AFTER)
    if code is None or code in _OUTAGES or status >= 500:
        return Unreachable(code or f"HTTP {status}")
    if code in _ADVICE:
        return Misconfigured(_ADVICE[code].format(token=token, code=code), code)
    return Refused(code)
