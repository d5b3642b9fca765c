"""The concept skill: an honest dialogue over the dictionary and its graph."""
