"""Picks the skill for each turn."""
