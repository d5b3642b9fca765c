"""Reads a gestor's answer: what kind it is, what it is about, and whether others may read it."""
