"""What the tests share: positions, oracles and servers."""
