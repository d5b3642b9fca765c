"""From a stored query to rows."""
