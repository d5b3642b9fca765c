"""From Lastro to Slack: events mark a message as due, and it is worded when its turn comes."""
