"""Reads a gestor's answer: what kind it is, which facts it states, and what a doctor may see."""
