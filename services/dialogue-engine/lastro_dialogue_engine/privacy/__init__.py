"""Forgetting: one person on request, and everyone in time."""
