"""With up to three rows left: how many codes can still be found in time, under best play."""
from libc.stdint cimport uint8_t, uint64_t

from .native cimport BLOCK, MEMBER, REPLIES, WIN, Code, lowest_bit
from .node cimport Node, Worker, halted, prepare_splits, take
from .parts cimport Part, list_codes
from .space cimport Space, table_row


cdef int most_replies(Worker* worker, const Code* codes, int n) noexcept nogil:
    """The wins within two rows: each reply to the next guess leaves one shot, or is the win."""
    cdef const Space* space = worker.space
    cdef const uint8_t** rows = <const uint8_t**>take(worker, n * sizeof(uint8_t*))
    cdef uint8_t replies[BLOCK]
    cdef uint8_t block
    cdef uint64_t better
    cdef int index, most = min(n, 2)
    for index in range(n):
        rows[index] = table_row(space, codes[index])
    for block in range(space.blocks):
        if most == min(n, <int>REPLIES) or halted(worker):
            break
        better = ~<uint64_t>0
        space.kernel.count_replies(rows, n, &block, 1, most + 1, replies, &better)
        while better:
            most = max(most, replies[lowest_bit(better)] % MEMBER)
            better &= better - 1
    return most


cdef int wins_in_time(Worker* worker, Node* node, Code guess, int rows, int beat) noexcept nogil:
    """The codes found within `rows` rows if this guess comes first. Exact if it is over `beat`."""
    cdef int most_per_part = 0 if rows == 1 else 1 if rows == 2 else REPLIES
    cdef int sizes[REPLIES]
    cdef int reply, wins
    cdef Part part
    prepare_splits(worker, node)
    cdef uint8_t* top = worker.top
    cdef uint64_t* masks = <uint64_t*>take(worker, node.blocks * REPLIES * sizeof(uint64_t))
    worker.space.kernel.split(node.planes, node.n, worker.space.facts[guess], masks, sizes)
    wins = sizes[WIN]
    for reply in range(WIN):
        wins += min(sizes[reply], most_per_part)

    # With three rows that was an upper bound. Each part now gives back what it can't reach.
    for reply in range(WIN):
        if rows == 3 and wins > beat and sizes[reply] > 2:
            part.mask, part.n, part.codes = masks + reply, sizes[reply], NULL
            list_codes(worker, node, &part)
            wins -= min(part.n, most_per_part) - most_replies(worker, part.codes, part.n)
    worker.top = top
    return wins
