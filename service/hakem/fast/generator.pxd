from hakem.fast.layout cimport Places, SearchRef, StageRef

cdef int begin(SearchRef search, object turn) except -1
cdef void prepare(SearchRef search) noexcept nogil
cdef void mark_their_route(SearchRef search, StageRef stage) noexcept nogil
cdef int dice_of(int high, int low) except -1
cdef void generate(SearchRef search) noexcept nogil
cdef Places origins(SearchRef search, StageRef stage, int die) noexcept nogil
cdef void step(SearchRef search, StageRef stage, int origin, int die) noexcept nogil
cdef int index_of(SearchRef search, StageRef wanted) noexcept nogil
cdef bint is_same_board(StageRef one, StageRef other) noexcept nogil
cdef bint is_objected_to(SearchRef search, StageRef ending) noexcept nogil
