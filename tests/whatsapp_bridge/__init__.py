"""A package, so that its stacks stop as soon as its tests have run."""
