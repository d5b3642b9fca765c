"""The skill that fetches rows from the catalog's database."""
