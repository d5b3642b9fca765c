"""Claude as Lastro uses it: it fills a closed structure, and the caller checks the result."""
