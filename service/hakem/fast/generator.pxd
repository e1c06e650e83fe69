from hakem.fast.layout cimport Places, ProgressRef, SearchRef

cdef int begin(SearchRef search, object turn) except -1
cdef int resume(SearchRef search, ProgressRef progress, object position) except -1
cdef int dice_of(int high, int low) except -1
cdef int generate(SearchRef search) except -1
cdef Places origins(SearchRef search, ProgressRef progress, int die) noexcept
cdef void step(SearchRef search, ProgressRef progress, int origin, int die) noexcept
cdef int index_of(SearchRef search, ProgressRef wanted) noexcept
cdef bint is_objected_to(SearchRef search, ProgressRef ending) noexcept
