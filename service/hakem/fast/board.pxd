from hakem.fast.layout cimport ProgressRef

cdef int load(ProgressRef progress, object position) except -1
cdef object position_of(ProgressRef progress)
cdef object play_of(ProgressRef progress)
