"""Every conversation, for a gestor to read and to join."""
