"""Turns REST and WebSocket traffic into messages. No domain logic, no database."""
