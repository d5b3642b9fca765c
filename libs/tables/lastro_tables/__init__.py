"""CSV files as people and spreadsheets really save them."""
