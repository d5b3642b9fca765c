"""The hospitals on record, and which of them a text names."""
