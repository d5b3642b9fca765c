"""What follows from a plan: its shortest form, its contradictions, and what it would reveal."""
