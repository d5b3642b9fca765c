"""Citing facts to doctors, and correcting them when a fact changes."""
