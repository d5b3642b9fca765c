"""WebSocket endpoints. They pull at the reader's pace, so a slow one holds no backlog here."""
