cimport cython

from hakem.fast.layout cimport Places, Progress, ProgressRef

@cython.final
cdef class Plays:
    cdef Progress start
    cdef int high, low, dice
    # Where the mover may land.
    cdef Places open_points
    # The best endings so far. Where no die can be played, that is the start.
    cdef ProgressRef found
    cdef int size, room, rank
