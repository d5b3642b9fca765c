"""The things that can be known about a hospital."""
