"""The only modules that import the SDK. They are loaded only when Slack is configured."""
