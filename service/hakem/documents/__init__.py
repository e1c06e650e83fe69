"""The JSON documents that Hakem reads and writes, with no HTTP. A stored state is one of them."""
