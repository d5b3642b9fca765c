"""How well the assistant is learning."""
