"""Whether a plan fits the catalog, and whether any row could satisfy it."""
