"""The hospital skill: answers doctors from facts, and asks a gestor for the rest."""
