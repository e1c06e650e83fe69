"""Match files: a reader for each format, one audit of what they give, and the writers."""
