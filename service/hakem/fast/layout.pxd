# The C form of a turn under way, which the compiled modules share.

from cpython.ref cimport PyObject

cdef enum:
    OFF = 0
    HOME = 6
    BAR = 25
    MOST_CHECKERS = 15
    MOST_STEPS = 4

# A set of places, with a bit for each.
ctypedef unsigned int Places

cdef struct Half:
    # One side. It has a count for every bit of `Places`, so no set can lead outside it.
    unsigned char counts[32]
    Places held

cdef struct Leg:
    unsigned char origin, destination, die, hit

cdef struct Progress:
    Half mover, opponent
    Leg steps[MOST_STEPS]
    int played

cdef struct Moves:
    # As a player states them, each with what is left of it.
    Leg left[MOST_STEPS]
    int count
    Places destinations

cdef struct Text:
    # As with snprintf, what doesn't fit is counted but not written.
    char *letters
    size_t size, room
    PyObject *owner

cdef struct Piece:
    # Copied whole, as a fixed length is much the quickest. Only `size` letters count.
    char letters[7]
    unsigned char size

cdef struct Written:
    # A longer piece. A side in our notation also has its bits in a Position ID.
    char letters[64]
    size_t size
    unsigned long long bits

cdef extern from *:
    """
    #define hakem_highest(places) (31 - __builtin_clz((places) | 1))
    """
    # OFF for an empty set.
    int highest "hakem_highest" (Places places) noexcept

cdef extern from "Python.h":
    # With bare pointers, since only a bytes object that nothing else refers to can be shortened.
    PyObject *new_bytes "PyBytes_FromStringAndSize" (char *letters, Py_ssize_t size) except NULL
    char *letters_of "PyBytes_AS_STRING" (PyObject *owner) noexcept
    int shorten_bytes "_PyBytes_Resize" (PyObject **owner, Py_ssize_t size) except -1

ctypedef Half *HalfRef
ctypedef Progress *ProgressRef
ctypedef Moves *MovesRef
ctypedef Text *TextRef
ctypedef Written *WrittenRef
