"""The acceptance test of the query routes: 87 scenarios, under pytest or against any URL."""
