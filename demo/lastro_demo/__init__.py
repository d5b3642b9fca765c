"""Invented data for `lastro up --demo`."""
