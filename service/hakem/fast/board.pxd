from hakem.fast.layout cimport GameRef, ProgressRef

cdef int load_game(GameRef game, object variant) except -1
cdef int load(ProgressRef progress, object position) except -1
cdef object position_of(ProgressRef progress)
cdef object play_of(ProgressRef progress)
