def measure(f): "x"
