"""Facts from spreadsheets: file → sheets → entries → plan → one transaction."""
