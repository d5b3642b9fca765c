"""From Slack to Lastro: replies and clicks are stored first, and acted on afterwards."""
