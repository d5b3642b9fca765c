"""What is known about hospitals, who said it, and since when."""
