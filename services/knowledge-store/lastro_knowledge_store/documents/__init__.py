"""Manuals and past chats, as answers that wait for a gestor."""
