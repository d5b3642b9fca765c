"""Helps to write a catalog. Used by `lastro catalog`, never by the service."""
