"""From a prompt to a stored query."""
