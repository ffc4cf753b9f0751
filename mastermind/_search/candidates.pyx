"""Lists the guesses that might beat a node's limit, most promising first.

A guess is left out only if its one-step bound reaches the limit, if it splits nothing, or if an
equivalent guess is kept.
"""
from libc.math cimport log
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

from .bounds cimport UNBOUNDED, reply_bound, size_bound
from .native cimport (
    BLOCK, MAX_COLORS, MEMBER, REPLIES, WIN, BlockParts, Code, bit, blocks_for, lowest_bit,
)
from .node cimport (
    SMALL_SET, Candidate, Node, Worker, candidate, guess_of, halted, prepare_splits, take,
)
from .space cimport MAX_BLOCKS, MAX_CODES, MIX_BLOCKS, Space, mix_row, table_row
from .symmetry cimport find_symmetry, is_first_equivalent

cdef enum:
    FINE = 16  # estimates are kept in sixteenths of a guess
    BATCH_BLOCKS = 16  # a small set may be settled early, so it is scanned in batches
    WORTH_SYMMETRY = 12  # on a small set, finding it costs as much as trying this many guesses
    MAX_SIFTED = 128  # in larger sets, too few mixes are ruled out
    LEADING = 24
    MIN_FULLY_SORTED = 300

# What a well-split set of each size costs. It orders and steers the search, and never prunes.
cdef int estimates[MAX_CODES + 1]
cdef int size
for size in range(1, MAX_CODES + 1):
    estimates[size] = <int>(FINE * max(size_bound(size), size * (0.9 + 0.455 * log(size))))


cdef int likely_total(int n) noexcept nogil:
    return estimates[n] // FINE


cdef inline void sift_down(Candidate* heap, int count, int parent) noexcept nogil:
    cdef Candidate sinking = heap[parent]
    cdef int child = 2 * parent + 1
    while child < count:
        child += child + 1 < count and heap[child + 1] > heap[child]
        if heap[child] <= sinking:
            break
        heap[parent] = heap[child]
        parent, child = child, 2 * child + 1
    heap[parent] = sinking


cdef void order(Node* node, int leading) noexcept nogil:
    """Sorts the best few to the front. Once the best guess is found, order no longer matters."""
    cdef Candidate* heap = node.candidates
    cdef int index
    leading = min(leading, node.count)
    for index in range(leading // 2 - 1, -1, -1):
        sift_down(heap, leading, index)
    for index in range(leading, node.count):
        if heap[index] < heap[0]:
            heap[0], heap[index] = heap[index], heap[0]
            sift_down(heap, leading, 0)
    for index in range(leading - 1, 0, -1):
        heap[0], heap[index] = heap[index], heap[0]
        sift_down(heap, index, 0)


cdef inline void start_list(Worker* worker, Node* node) noexcept nogil:
    """The list grows at the top of the arena until end_list claims it."""
    node.candidates = <Candidate*>worker.top
    node.count = node.next = 0


cdef inline void add(Node* node, int promise, int bound, int guess) noexcept nogil:
    node.candidates[node.count] = candidate(promise, bound, guess)
    node.count += 1


cdef inline void end_list(Worker* worker, Node* node) noexcept nogil:
    take(worker, node.count * sizeof(Candidate))
    order(node, node.count if node.n >= MIN_FULLY_SORTED else LEADING)


cdef void learn_symmetry(const Space* space, const Node* node, Scan* scan) noexcept nogil:
    if not scan.knows_symmetry:
        scan.symmetry.relabelings = scan.relabelings
        scan.symmetry.capacity = MAX_RELABELINGS
        find_symmetry(space, node.codes, node.n, not space.strict, &scan.symmetry)
        scan.knows_symmetry = True


cdef void drop_equivalents(const Space* space, Node* node, Scan* scan) noexcept nogil:
    cdef int index, kept = 0
    if node.count < WORTH_SYMMETRY and not scan.knows_symmetry:
        return
    learn_symmetry(space, node, scan)
    for index in range(node.count):
        node.candidates[kept] = node.candidates[index]
        kept += is_first_equivalent(space, &scan.symmetry, guess_of(node.candidates[index]))
    node.count = kept


cdef void list_members(Worker* worker, Node* node, Scan* scan) noexcept nogil:
    """For a set that fits one block."""
    cdef const uint8_t* rows[BLOCK]
    cdef uint8_t replies[BLOCK]
    cdef uint8_t block = 0
    cdef uint64_t wanted = bit(node.n - 1) * 2 - 1
    cdef int index, bound, least = max(reply_bound(node.n, 0, True) - node.limit + 1, 0)
    prepare_splits(worker, node)
    for index in range(node.n):
        rows[index] = node.own_rows + index * BLOCK
    worker.space.kernel.count_replies(rows, node.n, &block, 1, least, replies, &wanted)
    start_list(worker, node)
    while wanted:
        index = lowest_bit(wanted)
        wanted &= wanted - 1
        bound = reply_bound(node.n, replies[index] - MEMBER, True)
        add(node, bound, bound, node.codes[index])
    drop_equivalents(worker.space, node, scan)
    end_list(worker, node)


cdef void choose_mixes(const Space* space, const Node* node, const Scan* scan,
                       uint64_t* mixes) noexcept nogil:
    """The first of some equivalent guesses takes interchangeable colors in order: it has one
    only if it has the one before. Outside the strict rule, it has only the first dead color."""
    cdef int before[MAX_COLORS + 1]
    cdef int index, color, family, live = 0
    cdef bint dead
    for index in range(node.n):
        live |= space.color_bits[node.codes[index]]
    for index in range(MIX_BLOCKS):
        mixes[index] = ~<uint64_t>0 if (index + 1) * BLOCK <= space.mixes else 0
    mixes[space.mixes // BLOCK] = bit(space.mixes) - 1
    for family in range(MAX_COLORS + 1):
        before[family] = -1
    for color in range(space.colors):
        dead = not live >> color & 1
        family = MAX_COLORS if dead else color
        if scan.knows_symmetry:
            family = scan.symmetry.eldest[color]
        if before[family] >= 0:
            for index in range(MIX_BLOCKS):
                mixes[index] &= ~space.mixes_with[color][index] | (
                    0 if dead and not space.strict else space.mixes_with[before[family]][index])
        before[family] = color


cdef void want_anagrams(const Space* space, const uint64_t* mixes, Scan* scan) noexcept nogil:
    """Turns a bit per mix into a list of blocks with a bit per guess."""
    cdef uint64_t lanes[MAX_BLOCKS + 1]
    cdef uint64_t left, run
    cdef int index, mix, first
    memset(lanes, 0, (space.blocks + 1) * sizeof(uint64_t))
    for index in range(MIX_BLOCKS):
        left = mixes[index]
        while left:
            mix = index * BLOCK + lowest_bit(left)
            left &= left - 1
            first = space.mix_start[mix]
            run = bit(space.mix_start[mix + 1] - first) - 1
            lanes[first // BLOCK] |= run << first % BLOCK
            lanes[first // BLOCK + 1] |= run >> 1 >> (BLOCK - 1 - first % BLOCK)
    scan.count = scan.done = 0
    for index in range(space.blocks):
        scan.blocks[scan.count] = index
        scan.wanted[scan.count] = lanes[index]
        scan.count += lanes[index] != 0
    scan.blocks[scan.count] = 0


cdef void plan_scan(Worker* worker, Node* node, Scan* scan, bint with_members) noexcept nogil:
    """Picks the blocks to scan. Whole mixes are ruled out first, at a 14th of the cost."""
    cdef const Space* space = worker.space
    cdef uint64_t mixes[MIX_BLOCKS]
    cdef int index, allowance = node.limit - 1 - (3 * node.n - 15)
    scan.rows = <const uint8_t**>take(worker, node.n * sizeof(uint8_t*))
    if node.n > SMALL_SET:
        learn_symmetry(space, node, scan)
    choose_mixes(space, node, scan, mixes)
    if node.n <= MAX_SIFTED and 0 <= allowance < 255:
        for index in range(node.n):
            scan.rows[index] = mix_row(space, node.codes[index])
        space.kernel.sift_mixes(scan.rows, node.n, blocks_for(space.mixes), with_members,
                                allowance, mixes)
    want_anagrams(space, mixes, scan)
    for index in range(node.n):
        scan.rows[index] = table_row(space, node.codes[index])


cdef void list_outsiders(Worker* worker, Node* node, Scan* scan) noexcept nogil:
    """Scans the next batch of blocks, counting only how many replies each guess gets."""
    cdef uint8_t replies[BATCH_BLOCKS * BLOCK]
    cdef int batch = min(<int>BATCH_BLOCKS, scan.count - scan.done)
    cdef int index, lane, found, bound
    cdef int least = max(reply_bound(node.n, 0, False) - node.limit + 1, 2)
    cdef uint64_t left
    worker.space.kernel.count_replies(scan.rows, node.n, scan.blocks + scan.done, batch, least,
                                      replies, scan.wanted + scan.done)
    start_list(worker, node)
    for index in range(batch):
        left = scan.wanted[scan.done + index]
        while left:
            lane = lowest_bit(left)
            left &= left - 1
            found = replies[index * BLOCK + lane]
            if found < MEMBER:
                bound = reply_bound(node.n, found, False)
                add(node, bound, bound, scan.blocks[scan.done + index] * BLOCK + lane)
    scan.done += batch
    drop_equivalents(worker.space, node, scan)
    end_list(worker, node)


cdef int list_guesses(Worker* worker, Node* node, Scan* scan) noexcept nogil:
    """Scans all planned blocks for part sizes. Returns a lower bound on the node's total."""
    cdef const Space* space = worker.space
    cdef BlockParts parts
    cdef int index, lane, guess, reply, promise, largest, lowest = UNBOUNDED
    cdef uint64_t left
    start_list(worker, node)
    for index in range(scan.count):
        if halted(worker):
            break
        left = scan.wanted[index] & space.kernel.count_parts(
            scan.rows, node.n, scan.blocks[index], scan.blocks[index + 1], node.limit, &parts)
        lowest = min(lowest, parts.lowest)
        while left:
            lane = lowest_bit(left)
            left &= left - 1
            guess = scan.blocks[index] * BLOCK + lane
            if is_first_equivalent(space, &scan.symmetry, guess):
                promise = largest = 0
                for reply in range(WIN):
                    promise += estimates[parts.sizes[reply * BLOCK + lane]]
                    largest = max(largest, parts.sizes[reply * BLOCK + lane])
                if largest < node.n:
                    add(node, promise, parts.bounds[lane], guess)
    end_list(worker, node)
    return lowest if node.n > MAX_SIFTED else 0  # sifted guesses were never bounded one by one


cdef void list_chosen(Worker* worker, Node* node, const Code* guesses, int count) noexcept nogil:
    """The root tries the guesses that it was asked about, whatever they are."""
    cdef const Space* space = worker.space
    cdef uint64_t masks[MAX_BLOCKS * REPLIES]
    cdef int sizes[REPLIES]
    cdef int index, reply, promise
    prepare_splits(worker, node)
    start_list(worker, node)
    for index in range(count):
        if halted(worker):
            break
        space.kernel.split(node.planes, node.n, space.facts[guesses[index]], masks, sizes)
        promise = 0
        for reply in range(WIN):
            promise += estimates[sizes[reply]]
        add(node, promise, 0, guesses[index])
    take(worker, node.count * sizeof(Candidate))
    order(node, node.count)
