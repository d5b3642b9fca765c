"""The PostgreSQL and NATS servers that `lastro up` runs when it is given none."""
