"""Merging and removing hospitals and attributes, and where their facts go."""
