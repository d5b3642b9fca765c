"""Brazilian Portuguese as people type it: folding, tokens, plurals, typos."""
