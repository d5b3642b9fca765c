"""Portuguese in, checked SQL and real rows out."""
