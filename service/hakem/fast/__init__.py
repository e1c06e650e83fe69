"""Movement, compiled. It answers as the general code does, or leaves the case to it.

`path` is the way in. The other modules are Cython in Python's syntax, with their C types in the
.pxd files. They check each value as it comes from Python, and each write to a buffer. They keep
no list or board between calls, so threads may share them. Only `batch` lets go of the
interpreter's lock.
"""
