from hakem.fast.layout cimport Search

cdef class CompiledPlays:
    cdef readonly object turn
    cdef Search search

cdef class PlayFields:
    cdef readonly tuple steps
    cdef readonly object _before, _turn
    cdef readonly bint _is_listed
