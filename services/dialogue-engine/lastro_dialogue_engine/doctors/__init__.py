"""The agency's list of doctors."""
