"""One key per shape: sets that differ only in the names of colors and positions share a total.

The key hashes the set after relabeling it in the order of its signatures. Any relabeling keeps
the total, so a tie between signatures can lose a hit but never gives a wrong one.
"""
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memset

from .native cimport MAX_COLORS, PEGS, Code
from .space cimport Key, Space

cdef enum:
    CELLS = MAX_COLORS * PEGS  # a code's first four facts are its cells


cdef inline uint32_t stir(uint32_t word) noexcept nogil:
    word *= 0x9E3779B1U
    return word ^ (word >> 15)


cdef void sign(const Space* space, const Code* codes, int n, Signature* signature) noexcept nogil:
    cdef uint32_t rough[CELLS]
    cdef uint32_t* refined = signature.cell[0]
    cdef const uint8_t* cells
    cdef uint32_t weight
    cdef int index, peg, color
    memset(rough, 0, sizeof(rough))
    memset(signature, 0, sizeof(Signature))

    # A cell's rough signature: how often it occurs, and how often its color does.
    for index in range(n):
        cells = space.facts[codes[index]]
        for peg in range(PEGS):
            rough[cells[peg]] += 1
    for color in range(MAX_COLORS):
        weight = 0
        for peg in range(PEGS):
            weight += rough[color * PEGS + peg]
        for peg in range(PEGS):
            rough[color * PEGS + peg] = stir(rough[color * PEGS + peg] + (weight << 14))

    # Refined once, by the company that the cell keeps.
    for index in range(n):
        cells = space.facts[codes[index]]
        weight = stir(rough[cells[0]] + rough[cells[1]] + rough[cells[2]] + rough[cells[3]])
        for peg in range(PEGS):
            refined[cells[peg]] += weight
    for color in range(MAX_COLORS):
        for peg in range(PEGS):
            signature.place[peg] += stir(signature.cell[color][peg])
    for color in range(MAX_COLORS):
        for peg in range(PEGS):
            signature.color[color] += stir(signature.cell[color][peg] ^ signature.place[peg])


cdef inline void rank(const uint32_t* values, int count, int* ranks) noexcept nogil:
    """Each value's place in sorted order. The index breaks ties, so ranks are a permutation."""
    cdef int keys[MAX_COLORS]
    cdef int index, other
    for index in range(count):
        keys[index] = <int>(values[index] >> 5) << 4 | index
        ranks[index] = 0
    for other in range(count):
        for index in range(count):
            ranks[index] += keys[other] < keys[index]


cdef Key shape_key(const Space* space, const Code* codes, int n) noexcept nogil:
    cdef Signature signature
    cdef int[4] powers = [1, 10, 100, 1000]
    cdef int new_place[PEGS]
    cdef int new_color[MAX_COLORS]
    cdef int digit[CELLS]
    cdef const uint8_t* cells
    cdef const Key* random
    cdef Key key
    cdef int index, peg, color
    sign(space, codes, n, &signature)
    rank(signature.place, PEGS, new_place)
    rank(signature.color, MAX_COLORS, new_color)
    for color in range(MAX_COLORS):
        for peg in range(PEGS):
            digit[color * PEGS + peg] = new_color[color] * powers[new_place[peg]]

    key.low = key.high = 0
    for index in range(n):
        cells = space.facts[codes[index]]
        random = &space.random_by_decimal[
            digit[cells[0]] + digit[cells[1]] + digit[cells[2]] + digit[cells[3]]]
        key.low += random.low
        key.high += random.high
    return key
