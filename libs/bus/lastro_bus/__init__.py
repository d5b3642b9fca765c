"""How services talk: request/reply and events over NATS, with an outbox and an inbox."""
