from libc.stdint cimport uint8_t

from .native cimport MAX_COLORS, PEGS, Code
from .space cimport Space

cdef struct Relabeling:
    uint8_t place[PEGS]
    uint8_t color[MAX_COLORS]

# The relabelings that map a set onto itself. Colors that can be swapped two at a time form a
# family, and every other symmetry is one of `relabelings` followed by swaps within families.
cdef struct Symmetry:
    uint8_t eldest[MAX_COLORS]  # the first color of each color's family
    uint8_t younger[MAX_COLORS]  # the color that stands in once this one is taken
    bint trivial
    bint complete  # false if `capacity` was too small; what was found still holds
    Relabeling* relabelings
    int capacity
    int count

cdef void find_symmetry(const Space* space, const Code* codes, int n, bint merge_dead,
                        Symmetry* symmetry) noexcept nogil
cdef int first_equivalent(const Space* space, const Symmetry* symmetry, Code guess) noexcept nogil
cdef bint is_first_equivalent(const Space* space, const Symmetry* symmetry,
                              Code guess) noexcept nogil
