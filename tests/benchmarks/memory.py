def measure(f):
    "x"
