"""The HTTP API. A resource has one file, with its routes, schemas and examples."""
