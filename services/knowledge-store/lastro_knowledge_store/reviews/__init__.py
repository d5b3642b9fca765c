"""Claims that wait for a gestor's verdict."""
