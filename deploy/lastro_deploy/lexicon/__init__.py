"""Reading dictionaries in their publishers' formats, and sending them to the gateway."""
