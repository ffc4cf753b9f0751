# The parts into which one guess splits a node, and the cheap ways to bound them.
from libc.stdint cimport uint64_t

from .bounds cimport outsider_bound, reply_bound, size_bound
from .native cimport BLOCK, REPLIES, WIN, Code, lowest_bit, prefetch
from .node cimport Node, Worker, take
from .results cimport bucket_for, recall
from .shape cimport shape_key
from .space cimport Key, Space

cdef struct Part:
    const uint64_t* mask  # its codes, as bits over the node's
    Code* codes  # NULL until needed
    int n
    int bound  # on its total
    bint exact
    int member_bound  # on the total with a member as the guess; 0 if not known
    bint keyed
    Key key

cdef struct Split:
    Part parts[WIN]  # those of three codes or more, largest first
    int count
    int bound  # the node's size plus the bounds of all parts


cdef inline void split_node(Worker* worker, const Node* node, Code guess,
                            Split* split) noexcept nogil:
    cdef uint64_t* masks = <uint64_t*>take(worker, node.blocks * REPLIES * sizeof(uint64_t))
    cdef int sizes[REPLIES]
    cdef short keys[16]
    cdef short places[16]
    cdef int reply, other, bound = node.n, count = 0
    cdef Part* part
    worker.space.kernel.split(node.planes, node.n, worker.space.facts[guess], masks, sizes)
    # Sorts by counting larger keys, which needs no branch and fills whole vectors.
    for reply in range(16):
        keys[reply] = places[reply] = 0
    for reply in range(WIN):
        keys[reply] = min(sizes[reply], 2047) << 4 | reply
        count += sizes[reply] > 2  # the size bound is exact for one or two codes
    for other in range(WIN):
        for reply in range(16):
            places[reply] += keys[other] > keys[reply]
    for reply in range(WIN):
        part = &split.parts[places[reply]]
        part.mask, part.codes, part.n = masks + reply, NULL, sizes[reply]
        part.bound = size_bound(sizes[reply])
        part.exact = part.keyed = part.member_bound = 0
        bound += part.bound
    split.count, split.bound = count, bound


cdef inline void raise_bound(Split* split, Part* part, int bound, bint exact) noexcept nogil:
    if bound >= part.bound:
        split.bound += bound - part.bound
        part.bound, part.exact = bound, exact


cdef inline void list_codes(Worker* worker, const Node* node, Part* part) noexcept nogil:
    cdef int block, count = 0
    cdef uint64_t left
    if part.codes != NULL:
        return
    part.codes = <Code*>take(worker, part.n * sizeof(Code))
    for block in range(node.blocks):
        left = part.mask[block * REPLIES]
        while left:
            part.codes[count] = node.codes[block * BLOCK + lowest_bit(left)]
            left &= left - 1
            count += 1


cdef inline int most_anagrams(const Space* space, const Code* codes, int n) noexcept nogil:
    """Sets are kept in order, so anagrams are neighbors."""
    cdef int index, run = 1, most = 1
    for index in range(1, n):
        run = run * (space.mix_of[codes[index]] == space.mix_of[codes[index - 1]]) + 1
        most = max(most, run)
    return most


cdef inline void bound_by_members(Worker* worker, const Node* node, Split* split,
                                  Part* part) noexcept nogil:
    """The best guess is a member or an outsider, so the lower of their bounds holds."""
    cdef int replies = worker.space.kernel.most_member_replies(
        node.own_rows, node.blocks, part.mask)
    cdef int bound = outsider_bound(part.n, part.n)
    part.member_bound = reply_bound(part.n, replies, True)
    if part.n > 11 and part.member_bound > bound:
        list_codes(worker, node, part)
        bound = outsider_bound(part.n, most_anagrams(worker.space, part.codes, part.n))
    # A member that leaves at most one pair together achieves its bound, 2n or less.
    raise_bound(split, part, min(part.member_bound, bound), replies >= part.n - 1)


cdef inline void make_key(Worker* worker, const Node* node, Part* part) noexcept nogil:
    list_codes(worker, node, part)
    part.key, part.keyed = shape_key(worker.space, part.codes, part.n), True
    prefetch(bucket_for(worker.team.results, part.key))


cdef inline void bound_by_results(Worker* worker, Split* split, Part* part) noexcept nogil:
    cdef bint exact
    cdef int bound = recall(worker.team.results, part.key, &exact)
    raise_bound(split, part, bound, exact)
