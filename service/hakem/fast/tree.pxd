from hakem.fast.layout cimport EdgeRef, NodeRef, SearchRef, StageRef

cdef class CompiledTree:
    cdef NodeRef nodes
    cdef EdgeRef edges
    cdef int node_count, node_room, edge_count, edge_room
    # A hash table of the nodes. Each slot has a node's index plus 1, or 0 while it is free.
    cdef int *slots
    cdef unsigned int slot_count

    cdef int grow(self, SearchRef search) except -1
    cdef int _branch(self, SearchRef search, int index) except -1
    cdef int _node_for(self, StageRef stage, int larger, int smaller) except -1
    cdef int *_slot_for(self, StageRef stage, int larger) noexcept
    cdef int _make_room(self) except -1
    cdef int _resize_edges(self, int room) except -1
    cdef int _resize_nodes(self, int room) except -1
    cdef void _number(self, SearchRef search) noexcept
