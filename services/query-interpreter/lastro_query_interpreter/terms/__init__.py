"""The terms that gestores teach."""
