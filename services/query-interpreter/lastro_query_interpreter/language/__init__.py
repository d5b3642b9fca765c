"""Text to plan, in stages. Knows Portuguese and no domain."""
