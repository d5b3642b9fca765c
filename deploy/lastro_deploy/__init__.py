"""Runs Lastro on a machine: the embedded servers, the services' processes and backups."""
