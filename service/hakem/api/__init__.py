"""The HTTP layer. A request is checked here once, and goes down as frozen values."""
