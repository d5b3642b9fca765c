"""The help queue: questions that wait for a gestor, and the answers that come back."""
