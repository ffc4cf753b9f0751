from libc.stdint cimport uint8_t, uint64_t

from .native cimport Code
from .node cimport Node, Worker
from .space cimport MAX_BLOCKS
from .symmetry cimport Relabeling, Symmetry

cdef enum:
    MAX_RELABELINGS = 47

# The guesses of one node that are still to be scanned.
cdef struct Scan:
    const uint8_t** rows  # the table's row for each code of the set
    uint8_t blocks[MAX_BLOCKS + 1]
    uint64_t wanted[MAX_BLOCKS]  # a word per entry of `blocks`, a bit per guess
    int count
    int done
    bint knows_symmetry
    Symmetry symmetry
    Relabeling relabelings[MAX_RELABELINGS]

cdef int likely_total(int n) noexcept nogil
cdef void list_members(Worker* worker, Node* node, Scan* scan) noexcept nogil
cdef void plan_scan(Worker* worker, Node* node, Scan* scan, bint with_members) noexcept nogil
cdef void list_outsiders(Worker* worker, Node* node, Scan* scan) noexcept nogil
cdef int list_guesses(Worker* worker, Node* node, Scan* scan) noexcept nogil
cdef void list_chosen(Worker* worker, Node* node, const Code* guesses, int count) noexcept nogil
