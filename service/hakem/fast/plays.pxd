from hakem.fast.layout cimport Search

cdef class Plays:
    cdef readonly object turn
    cdef Search search
