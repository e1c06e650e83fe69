from hakem.fast.layout cimport MovementRef, StageRef

cdef int load_game(MovementRef game, object variant) except -1
cdef int load(StageRef stage, object position) except -1
cdef bint is_possible(StageRef stage, MovementRef game) noexcept nogil
cdef void write_row(signed char *row, StageRef ending) noexcept nogil
cdef object position_of(StageRef stage)
cdef tuple steps_of(StageRef stage)
cdef object play_of(StageRef stage)
