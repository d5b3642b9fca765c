"""Posts help requests to Slack, and publishes the replies of the gestores."""
