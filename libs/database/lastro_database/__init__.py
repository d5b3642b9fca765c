"""PostgreSQL for the services: connections, a pool bound to one schema, migrations and paging."""
