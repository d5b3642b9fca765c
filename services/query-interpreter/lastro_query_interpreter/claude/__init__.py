"""A second reading, by Claude, of a prompt that the grammar could not read."""
