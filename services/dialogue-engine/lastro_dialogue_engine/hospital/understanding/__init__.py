"""What a doctor's message asks, and whether a fact answers it. No I/O but `claude.py`."""
