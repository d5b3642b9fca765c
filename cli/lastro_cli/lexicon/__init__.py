"""Downloads dictionaries, and sends them to a running Lastro."""
