"""What one turn of a conversation needs, in one query."""
