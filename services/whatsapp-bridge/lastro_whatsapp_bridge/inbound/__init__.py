"""From Meta's webhook to the dialogue-engine."""
