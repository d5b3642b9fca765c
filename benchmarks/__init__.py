"""Measurements of speed and of behaviour under faults. They run whole stacks on loopback."""
