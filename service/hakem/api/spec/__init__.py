"""The OpenAPI contract, made from the request schemas and from real answers."""
