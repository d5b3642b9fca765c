"""Conversations: picks the skill, keeps state, words the reply, opens and closes help requests."""
