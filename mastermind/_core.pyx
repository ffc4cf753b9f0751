"""The compiled engine's face: feedback table, partitions and search. Arguments are checked here.

Codes cross this boundary as four upper-case letters.
"""
cimport cython
from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.string cimport memset

from ._search.bounds cimport UNBOUNDED
from ._search.native cimport (
    BLOCK, MAX_COLORS, PEGS, PLANES, REPLIES, WIN, Code, Kernel, atomic_load, atomic_store,
    blocks_for, release, reserve, usable_kernel,
)
from ._search.node cimport (
    ARENA_BYTES, CANCELLED, FINISHED, MAX_KEPT, OUT_OF_MEMORY, RUNNING, Node, Ranking, Team,
    Worker, halted, start_node,
)
from ._search.recursion cimport help_until_halted, search_root
from ._search.results cimport BUCKET, Entry, Results
from ._search.safety cimport wins_in_time
from ._search.space cimport MAX_BLOCKS, MAX_CODES, Space, fill_table, free_space, new_space
from ._search.symmetry cimport Relabeling, Symmetry, find_symmetry, first_equivalent

cdef enum:
    TABLE_ROWS_PER_STEP = 256

cdef struct GuessClass:
    int size
    bint wins
    int squares
    int largest

REPLY_ORDER = tuple((black, white) for black in range(5) for white in range(5 - black)
                    if (black, white) != (3, 1))


def kernels():
    """The names of the kernels that this processor runs, fastest first."""
    names = []
    while usable_kernel(len(names)) != NULL:
        names.append(usable_kernel(len(names)).name.decode())
    return names


@cython.final
cdef class Tables:
    """One setup's legal guesses, its feedback table and its table of results."""
    cdef Space* space
    cdef Results results
    cdef cython.pymutex filling

    def __cinit__(self, int colors, bint strict, str kernel not None, Py_ssize_t result_bytes):
        if not PEGS <= colors <= MAX_COLORS:
            raise ValueError(f"the engine takes {PEGS} to {MAX_COLORS} colors, not {colors}")
        cdef const Kernel* chosen = usable_kernel(kernels().index(kernel))
        self.space = new_space(chosen, colors, strict)
        self.results.buckets = min(max(result_bytes // <int>(BUCKET * sizeof(Entry)), 1), 1 << 30)
        self.results.entries = <Entry*>reserve(self.results.buckets * BUCKET * sizeof(Entry))
        if self.space == NULL or self.results.entries == NULL:
            raise MemoryError("not enough memory for the engine's tables")

    def __dealloc__(self):
        free_space(self.space)
        release(self.results.entries, self.results.buckets * BUCKET * sizeof(Entry))

    def fill(self):
        """Builds a little more of the feedback table. True once it is whole."""
        with self.filling, nogil:
            if self.space.filled < self.space.count:
                fill_table(self.space, TABLE_ROWS_PER_STEP)
        return self.space.filled == self.space.count

    def reply(self, guess, secret):
        """(black, white), as the feedback table has it."""
        self.require_table()
        cdef size_t row = <size_t>self.number(guess) * self.space.blocks * BLOCK
        return REPLY_ORDER[self.space.table[row + self.number(secret)]]

    cdef require_table(self):
        if self.space.filled < self.space.count:
            raise ValueError("the feedback table is not built yet")

    cdef int number(self, str code) except -1:
        cdef int decimal = 0
        cdef Py_UCS4 letter
        if code is not None and len(code) == PEGS:
            for letter in code:
                if not 0 <= <int>letter - 65 < self.space.colors:
                    break
                decimal = decimal * 10 + <int>letter - 65
            else:
                if self.space.decimal[self.space.by_decimal[decimal]] == decimal:
                    return self.space.by_decimal[decimal]
        raise ValueError(f"{code!r} is not a legal guess here")

    cdef str name(self, Code code):
        cdef char letters[PEGS]
        cdef int peg
        for peg in range(PEGS):
            letters[peg] = 65 + self.space.pegs[code][peg]
        return letters[:PEGS].decode("ascii")

    cdef int number_all(self, names, Code* codes) except -1:
        """Writes the codes in order, each once, and returns how many there are."""
        cdef uint8_t listed[MAX_CODES]
        cdef int code, count = 0
        memset(listed, 0, MAX_CODES)
        for name in names:
            listed[self.number(name)] = True
        for code in range(self.space.count):
            if listed[code]:
                codes[count] = code
                count += 1
        if count == 0:
            raise ValueError("the engine needs at least one code")
        return count


@cython.final
cdef class CodeSet:
    """Some codes of a setup. Splitting them needs no feedback table."""
    cdef Tables tables
    cdef Code codes[MAX_CODES]
    cdef int n
    cdef uint8_t* planes

    def __cinit__(self, Tables tables not None, codes):
        cdef const Space* space = tables.space
        self.tables = tables
        self.n = tables.number_all(codes, self.codes)
        self.planes = <uint8_t*>PyMem_Calloc(blocks_for(self.n), PLANES * BLOCK)
        if self.planes == NULL:
            raise MemoryError
        space.kernel.build_planes(space.pegs[0], self.codes, self.n, space.colors, self.planes)

    def __dealloc__(self):
        PyMem_Free(self.planes)

    cdef void count_parts(self, Code guess, int* sizes) noexcept nogil:
        cdef uint64_t masks[MAX_BLOCKS * REPLIES]
        cdef const Space* space = self.tables.space
        space.kernel.split(self.planes, self.n, space.facts[guess], masks, sizes)

    def part_sizes(self, guess):
        """How many codes give each reply of REPLY_ORDER."""
        cdef int sizes[REPLIES]
        self.count_parts(self.tables.number(guess), sizes)
        return tuple([sizes[reply] for reply in range(REPLIES)])

    cdef bytearray whole_symmetry(self, Symmetry* symmetry):
        """Returns the memory behind the symmetry, which the caller must keep while using it."""
        cdef bytearray room = None
        symmetry.capacity, symmetry.complete = 8, False
        while not symmetry.complete:
            symmetry.capacity *= 8
            room = bytearray(symmetry.capacity * sizeof(Relabeling))
            symmetry.relabelings = <Relabeling*><char*>room
            with nogil:
                find_symmetry(self.tables.space, self.codes, self.n, False, symmetry)
        return room

    def first_equivalents(self, guesses):
        """For each guess, the alphabetically first one that a symmetry of the set maps it to."""
        cdef const Space* space = self.tables.space
        cdef Symmetry symmetry
        _room = self.whole_symmetry(&symmetry)
        return [
            self.tables.name(
                space.by_decimal[first_equivalent(space, &symmetry, self.tables.number(guess))])
            for guess in guesses
        ]

    cdef void measure(self, Code guess, GuessClass* found) noexcept nogil:
        cdef int sizes[REPLIES]
        cdef int reply
        self.count_parts(guess, sizes)
        found.wins = sizes[WIN]
        for reply in range(REPLIES):
            found.squares += sizes[reply] * sizes[reply]
            found.largest = max(found.largest, sizes[reply])

    def survey(self):
        """One guess per class of equivalents, in alphabetical order, if it can win or split.

        Each is (guess, can win, sum of the squared part sizes, largest part, size of its class).
        """
        cdef const Space* space = self.tables.space
        cdef bytearray zeros = bytearray(MAX_CODES * sizeof(GuessClass))
        cdef GuessClass* classes = <GuessClass*><char*>zeros
        cdef Symmetry symmetry
        cdef int guess, first
        _room = self.whole_symmetry(&symmetry)
        with nogil:
            for guess in range(space.count):
                first = first_equivalent(space, &symmetry, guess)
                if classes[first].size == 0:
                    self.measure(guess, &classes[first])
                classes[first].size += 1
        return [
            (self.tables.name(space.by_decimal[first]), classes[first].wins,
             classes[first].squares, classes[first].largest, classes[first].size)
            for first in range(MAX_CODES)
            if classes[first].wins or 0 < classes[first].largest < self.n
        ]


@cython.final
cdef class Search:
    """One search of a set. Exactly one thread leads it, and any others may help."""
    cdef CodeSet set
    cdef Team team
    cdef Node root
    cdef Ranking ranking
    cdef int totals[MAX_CODES]
    cdef bint led
    cdef readonly int64_t nodes

    def __cinit__(self, CodeSet codes not None, int threads):
        self.set = codes
        self.team.space, self.team.results = codes.tables.space, &codes.tables.results
        self.team.threads = threads
        start_node(&self.root, codes.codes, codes.n, 0, UNBOUNDED)

    def cancel(self):
        if atomic_load(&self.team.halt) == RUNNING:
            atomic_store(&self.team.halt, CANCELLED)

    @property
    def progress(self):
        """The share of the root's guesses that are settled."""
        cdef int settled = atomic_load(&self.root.settled)
        return settled / <double>self.root.count if settled else 0.0

    cdef hire(self, Worker* worker):
        worker.team, worker.space, worker.nodes = &self.team, self.team.space, 0
        worker.top = <uint8_t*>reserve(ARENA_BYTES)
        if worker.top == NULL:
            raise MemoryError("not enough memory for a search thread")
        worker.end = worker.top + ARENA_BYTES

    cdef dismiss(self, Worker* worker):
        self.nodes += worker.nodes
        release(worker.end - ARENA_BYTES, ARENA_BYTES)

    cdef begin(self, Worker* leader):
        if self.led:
            raise ValueError("a search can be run only once")
        self.led = True
        self.hire(leader)

    cdef bint finish(self, Worker* leader) except -1:
        """Whether the search ran to its end."""
        cdef int halt = atomic_load(&self.team.halt)
        atomic_store(&self.team.halt, FINISHED)
        self.dismiss(leader)
        if halt == OUT_OF_MEMORY:
            raise MemoryError("the search went deeper than its scratch memory allows")
        return halt == RUNNING

    def help(self):
        """Works for the leader until the search ends."""
        cdef Worker worker
        self.hire(&worker)
        with nogil:
            help_until_halted(&worker)
        self.dismiss(&worker)

    def rank(self, guesses, int keep):
        """Leads. {guess: total} for the best `keep` guesses and their ties; None if cancelled."""
        cdef Code numbers[MAX_CODES]
        cdef Worker worker
        cdef int index, count = self.set.tables.number_all(guesses, numbers)
        if not 1 <= keep <= MAX_KEPT:
            raise ValueError(f"a ranking keeps 1 to {MAX_KEPT} guesses, not {keep}")
        self.set.tables.require_table()
        self.begin(&worker)
        self.ranking.keep, self.ranking.totals = keep, self.totals
        for index in range(keep):
            self.ranking.lowest[index] = UNBOUNDED
        self.root.ranking = &self.ranking
        with nogil:
            search_root(&worker, &self.root, numbers, count)
        if not self.finish(&worker):
            return None
        return {self.set.tables.name(numbers[index]): self.totals[numbers[index]]
                for index in range(count) if 0 < self.totals[numbers[index]] < self.root.limit}

    def safest(self, guesses, int rows):
        """Leads. The first guess that wins most often within `rows` rows, and for how many
        codes; None if cancelled."""
        cdef Worker worker
        cdef int wins, most = -1
        cdef Code guess, safest = 0
        numbers = [self.set.tables.number(name) for name in guesses]
        if not numbers or not 1 <= rows <= 3:
            raise ValueError("the safest guess needs some guesses and 1 to 3 rows")
        if rows == 3:
            self.set.tables.require_table()
        self.begin(&worker)
        for guess in numbers:
            if most == self.root.n or halted(&worker):
                break
            with nogil:
                wins = wins_in_time(&worker, &self.root, guess, rows, most)
            if wins > most:
                most, safest = wins, guess
        return (self.set.tables.name(safest), most) if self.finish(&worker) else None
