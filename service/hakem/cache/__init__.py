"""Keeps encoded lists of plays: in memory, and in Redis for those worth sharing."""
