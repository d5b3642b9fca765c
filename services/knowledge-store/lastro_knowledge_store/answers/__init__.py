"""Turns the analysis of a gestor's answer into claims, and settles it."""
