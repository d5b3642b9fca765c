"""The `lastro` command, and its client for the terminal."""
