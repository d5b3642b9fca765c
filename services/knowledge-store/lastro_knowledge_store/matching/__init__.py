"""Finds the stored answers to a doctor's question."""
