"""Conversations and their messages, whichever skill speaks."""
