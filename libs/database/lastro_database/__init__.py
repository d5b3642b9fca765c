"""PostgreSQL for the services: a pool bound to one schema, migrations and paging."""
