from libc.stdint cimport uint32_t

from .native cimport MAX_COLORS, PEGS, Code
from .space cimport Key, Space

# Fingerprints of the part that each position and color plays in a set. They don't depend on
# names, so a relabeling of the set carries them along.
cdef struct Signature:
    uint32_t cell[MAX_COLORS][PEGS]  # 0 where no code has that color in that position
    uint32_t place[PEGS]
    uint32_t color[MAX_COLORS]

cdef void sign(const Space* space, const Code* codes, int n, Signature* signature) noexcept nogil
cdef Key shape_key(const Space* space, const Code* codes, int n) noexcept nogil
