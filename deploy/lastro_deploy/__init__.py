"""The `lastro` command: running, operating and talking to Lastro."""
