"""How people talk about hospitals: what the services that read such talk have to agree on."""
