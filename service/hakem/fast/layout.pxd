# The C form of a turn under way, which the compiled modules share.

from cpython.ref cimport PyObject
from cpython.tuple cimport PyTuple_GetItem

cdef enum:
    OFF = 0
    HOME = 6
    HEAD = 24
    BAR = 25
    MOST_CHECKERS = 15
    MOST_STEPS = 4
    # An array's row has a count for each place of each side.
    PLACES = 26
    ROW = 52
    PINNED = -1

# A set of places, with a bit for each.
ctypedef unsigned int Places

cdef struct Movement:
    # A variant's data.
    unsigned char track[32]
    int checkers, closed_by
    # The point that the first checker must reach before another leaves the head, or 0.
    int first_checker_to
    bint has_bar, has_pins, has_ids, head_limit
    bint starting_quarter, shut_in, none_past, bans_hit_and_run, has_early_finish

cdef struct Half:
    # One side. It has a count for every bit of `Places`, so no set can lead outside it.
    unsigned char counts[32]
    Places held, pinned

cdef struct Leg:
    # One step.
    unsigned char origin, destination, die, hit

cdef struct Stage:
    # The board after some steps of a turn.
    Half mover, opponent
    Leg steps[MOST_STEPS]
    int played, left_the_head
    # The mover's points in the opponent's numbering, along which blocks are counted.
    Places on_their_route

cdef struct Search:
    # One turn, and the plays that have been found for it.
    Movement game
    Stage start
    int high, low, dice
    # Where the mover may land, and where that hits or pins.
    Places open_points, blots
    # The best endings so far. Where no die can be played, that is the start.
    Stage *found
    int size, room, rank
    bint is_out_of_memory

cdef struct Node:
    # A stage in the tree of steps. Its edges are those from `first_edge` up to `last_edge`.
    Stage stage
    int larger, smaller, first_edge, last_edge
    # Its place in the reply, or -1 if no listed play goes through it.
    int number

cdef struct Edge:
    Leg step
    int node

cdef struct Moves:
    # As a player states them, each with what is left of it.
    Leg left[MOST_STEPS]
    int count
    Places destinations

cdef struct Buffer:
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
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline int hakem_highest(unsigned places) {
        unsigned long place;
        _BitScanReverse(&place, places | 1);
        return (int)place;
    }
    static __inline int hakem_lowest(unsigned places) {
        unsigned long place;
        _BitScanForward(&place, places | 1u << 31);
        return (int)place;
    }
    #else
    #define hakem_highest(places) (31 - __builtin_clz((places) | 1))
    #define hakem_lowest(places) __builtin_ctz((places) | 1u << 31)
    #endif
    """
    # OFF for an empty set.
    int highest "hakem_highest" (Places places) noexcept nogil
    # 31 for an empty set.
    int lowest "hakem_lowest" (Places places) noexcept nogil

cdef extern from "Python.h":
    bint PyUnicode_IS_ASCII(object text) noexcept
    # With bare pointers, since only a bytes object that nothing else refers to can be shortened.
    PyObject *new_bytes "PyBytes_FromStringAndSize" (char *letters, Py_ssize_t size) except NULL
    char *letters_of "PyBytes_AS_STRING" (PyObject *owner) noexcept
    int shorten_bytes "_PyBytes_Resize" (PyObject **owner, Py_ssize_t size) except -1

cdef extern from *:
    """
    #define hakem_tuple_new(kind, args) PyTuple_Type.tp_new((PyTypeObject *)(kind), args, NULL)
    #define hakem_blank(kind, args) ((PyTypeObject *)(kind))->tp_new((PyTypeObject *)(kind), args, NULL)
    """
    # An instance of a class, whose __init__ is not called.
    object blank "hakem_blank" (type kind, tuple args)
    object tuple_new "hakem_tuple_new" (object kind, tuple args)

cdef inline object named(type kind, tuple values):
    # A NamedTuple. Its own constructor is Python, and several would cost more than a whole list.
    return tuple_new(kind, (values,))

cdef inline object item(object values, Py_ssize_t index):
    # A NamedTuple's field, several times quicker than by its name. Python checks the type and index.
    return <object>PyTuple_GetItem(values, index)

ctypedef Movement *MovementRef
ctypedef Half *HalfRef
ctypedef Stage *StageRef
ctypedef Search *SearchRef
ctypedef Node *NodeRef
ctypedef Edge *EdgeRef
ctypedef Moves *MovesRef
ctypedef Buffer *BufferRef
ctypedef Written *WrittenRef
