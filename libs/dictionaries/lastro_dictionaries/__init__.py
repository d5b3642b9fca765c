"""Reads public dictionaries and glossaries into the lexicon's entries."""
