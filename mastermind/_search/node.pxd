# The state of a search: its nodes, its threads, and their scratch memory.
from libc.stdint cimport int64_t, uint8_t, uint64_t

from .native cimport (
    BLOCK, PLANES, Code, atomic_load, atomic_store, atomic_swap, blocks_for, wait,
)
from .results cimport Results
from .space cimport Space

cdef enum:
    SMALL_SET = 32  # up to here, counting replies bounds a guess about as well as counting parts
    MAX_SELF_SCORED = 1024
    MAX_KEPT = 16
    MAX_OPEN = 256
    ARENA_BYTES = 32 * 1024 * 1024
    NODE_BYTES = 2 * 1024 * 1024  # more than any one node takes from an arena

cdef enum Halt:
    RUNNING = 0
    FINISHED
    CANCELLED
    OUT_OF_MEMORY

# A guess worth trying. As one integer, candidates sort by their promise.
ctypedef uint64_t Candidate

# What the root keeps in place of a single best total.
cdef struct Ranking:
    int keep
    int lowest[MAX_KEPT]  # the lowest totals so far, in order
    int* totals  # by guess; 0 for a guess that was proven too costly

# A set of codes whose guesses are being tried.
cdef struct Node:
    const Code* codes
    int n
    int blocks
    uint8_t* planes  # NULL until a guess is tried
    uint8_t* own_rows  # the set scored against itself, unless it is large
    Candidate* candidates
    int count
    int floor  # the total is already proven to be at least this
    Ranking* ranking  # NULL below the root

    # Atomic, as several threads may work on one node. What changes often is kept a cache line
    # away from what is read often.
    int limit  # only totals below this matter
    uint8_t[BLOCK] before_counters
    int next
    int settled
    int helpers
    int lock
    uint8_t[BLOCK] after_counters

cdef struct Team:
    const Space* space
    const Results* results
    int threads
    int halt  # a Halt; atomic
    uint8_t[BLOCK] before_open_nodes
    int lock  # guards the two below
    int open_count
    Node* open_nodes[MAX_OPEN]

cdef struct Worker:
    Team* team
    const Space* space
    uint8_t* top  # the arena is a stack: whoever takes from it puts `top` back
    uint8_t* end
    int64_t nodes


cdef inline Candidate candidate(int promise, int bound, Code guess) noexcept nogil:
    return <uint64_t>promise << 32 | <uint64_t>bound << 16 | guess


cdef inline Code guess_of(Candidate candidate) noexcept nogil:
    return <Code>candidate


cdef inline int bound_of(Candidate candidate) noexcept nogil:
    return <int>(candidate >> 16 & 0xFFFF)


cdef inline bint halted(Worker* worker) noexcept nogil:
    return atomic_load(&worker.team.halt) != RUNNING


cdef inline void* take(Worker* worker, size_t size) noexcept nogil:
    cdef uint8_t* memory = worker.top
    worker.top += (size + BLOCK - 1) // BLOCK * BLOCK
    return memory


cdef inline bint has_room(Worker* worker) noexcept nogil:
    if worker.end - worker.top >= NODE_BYTES:
        return True
    atomic_store(&worker.team.halt, OUT_OF_MEMORY)
    return False


cdef inline void lock(int* held) noexcept nogil:
    while atomic_swap(held, 1):
        wait(0)


cdef inline void unlock(int* held) noexcept nogil:
    atomic_store(held, 0)


cdef inline void start_node(Node* node, const Code* codes, int n, int floor,
                            int limit) noexcept nogil:
    node.codes, node.n, node.blocks = codes, n, blocks_for(n)
    node.planes = node.own_rows = NULL
    node.ranking = NULL
    node.floor, node.limit = floor, limit
    node.count = node.next = node.settled = node.helpers = node.lock = 0


cdef inline void prepare_splits(Worker* worker, Node* node) noexcept nogil:
    """Packs the set into a few cache lines, so that trying a guess never reads the big table."""
    cdef const Space* space = worker.space
    if node.planes != NULL:
        return
    node.planes = <uint8_t*>take(worker, node.blocks * PLANES * BLOCK)
    space.kernel.build_planes(space.pegs[0], node.codes, node.n, space.colors, node.planes)
    if node.n <= MAX_SELF_SCORED:
        node.own_rows = <uint8_t*>take(worker, node.n * node.blocks * BLOCK)
        space.kernel.build_rows(node.planes, node.blocks, space.facts[0], node.codes, node.n,
                                node.own_rows)
