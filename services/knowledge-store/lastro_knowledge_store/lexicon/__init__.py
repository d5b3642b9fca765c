"""The dictionary and the concept graph."""
