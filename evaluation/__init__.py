"""Measures how well Lastro understands Portuguese, on cases written apart from its rules."""
