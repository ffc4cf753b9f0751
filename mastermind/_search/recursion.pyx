"""The exact search: total(S) = |S| + the least sum, over guesses, of the parts' totals.

Nothing is stored or recorded once the team has halted, so a cancelled search leaves only proofs.
"""
from libc.stdint cimport uint8_t

from .bounds cimport UNBOUNDED, outsider_bound
from .candidates cimport (
    Scan, likely_total, list_chosen, list_guesses, list_members, list_outsiders, plan_scan,
)
from .native cimport BLOCK, Code, atomic_add, atomic_load, atomic_store, wait
from .node cimport (
    SMALL_SET, Node, Ranking, Worker, bound_of, guess_of, halted, has_room, lock,
    prepare_splits, start_node, unlock,
)
from .parts cimport (
    Part, Split, bound_by_members, bound_by_results, list_codes, make_key, most_anagrams,
    raise_bound, split_node,
)
from .results cimport remember
from .space cimport MAX_CODES
from .team cimport close_node, join_node, leave_node, open_node

cdef enum:
    MIN_STORED = 6  # smaller sets are quicker to search than to look up
    MIN_SHARED = 64  # smaller nodes end before another thread could help


cdef inline int shortfall(Node* node, const Split* split) noexcept nogil:
    """How far the guess's bound must still rise to rule it out."""
    return atomic_load(&node.limit) - split.bound


cdef inline int likely_rise(const Part* part) noexcept nogil:
    return 0 if part.exact else max(likely_total(part.n) - part.bound, 1)


cdef void bound_cheaply(Worker* worker, Node* node, Split* split) noexcept nogil:
    """Raises the parts' bounds without searching: by their members, then by stored results."""
    cdef int index
    cdef Part* part
    cdef Part* awaited = NULL
    if node.own_rows != NULL:
        for index in range(split.count):
            if shortfall(node, split) <= 0:
                return
            if split.parts[index].n <= BLOCK:
                bound_by_members(worker, node, split, &split.parts[index])
    # Each entry is read one step late, so that it arrives while the next key is made.
    for index in range(split.count):
        part = &split.parts[index]
        if shortfall(node, split) <= 0 or part.n < MIN_STORED:
            break
        if not part.exact:
            make_key(worker, node, part)
            if awaited != NULL:
                bound_by_results(worker, split, awaited)
            awaited = part
    if awaited != NULL:
        bound_by_results(worker, split, awaited)


cdef void share_out_proof(Worker* worker, Node* node, Split* split) noexcept nogil:
    """Asks each open part to prove its share of the shortfall.

    A proof gets steeply dearer as it nears the true total. Most guesses lose by a margin, so many
    modest proofs rule them out far sooner than one part's exact total would.
    """
    cdef int index, missing, rise, rises = 0
    cdef Part* part
    for index in range(split.count):
        rises += likely_rise(&split.parts[index])
    for index in range(split.count - 1, -1, -1):
        part = &split.parts[index]
        missing, rise = shortfall(node, split), likely_rise(part)
        if missing <= 0 or halted(worker):
            return
        if rise:
            missing = <int>((<long long>missing * rise + rises - 1) // rises)
            rises -= rise
            list_codes(worker, node, part)
            prove(worker, split, part, part.bound + missing)


cdef inline bint all_exact(const Split* split) noexcept nogil:
    cdef int index
    for index in range(split.count):
        if not split.parts[index].exact:
            return False
    return True


cdef void record(Node* node, Code guess, int total) noexcept nogil:
    """Lowers the limit after an exact total. A ranking's limit lets in ties with its last place."""
    cdef Ranking* ranking = node.ranking
    cdef int place
    lock(&node.lock)
    if ranking != NULL:
        ranking.totals[guess] = total
        for place in range(ranking.keep):
            if total < ranking.lowest[place]:
                total, ranking.lowest[place] = ranking.lowest[place], total
        total = ranking.lowest[ranking.keep - 1] + 1
    if total < atomic_load(&node.limit):
        atomic_store(&node.limit, total)
    unlock(&node.lock)


cdef void try_guess(Worker* worker, Node* node, Code guess) noexcept nogil:
    """Records the guess's exact total, or proves that it reaches the node's limit."""
    cdef uint8_t* top = worker.top
    cdef Split split
    split_node(worker, node, guess, &split)
    bound_cheaply(worker, node, &split)
    while shortfall(node, &split) > 0 and not halted(worker):
        if all_exact(&split):
            record(node, guess, split.bound)
            break
        share_out_proof(worker, node, &split)
    worker.top = top


cdef bint try_next_guesses(Worker* worker, Node* node, int wanted) noexcept nogil:
    """Claims some of the node's guesses and tries them. False once none are left to claim."""
    cdef int index, limit, first = atomic_add(&node.next, wanted)
    for index in range(first, first + wanted):
        limit = atomic_load(&node.limit)
        if index >= node.count or limit <= node.floor or halted(worker):
            return False
        if bound_of(node.candidates[index]) < limit:
            try_guess(worker, node, guess_of(node.candidates[index]))
        if node.ranking != NULL:
            atomic_add(&node.settled, 1)
    return True


cdef void try_remaining_guesses(Worker* worker, Node* node) noexcept nogil:
    """Most guesses are ruled out in less time than a claim takes to cross between two cores, so
    a long list is claimed in handfuls."""
    cdef int handful = 1 if node.ranking != NULL else 1 + min(node.count // 64, 15)
    while try_next_guesses(worker, node, handful):
        pass


cdef int help_or_wait(Worker* worker, int below, int waited) noexcept nogil:
    """Works on another thread's node if one is open. Returns how long it has been idle."""
    cdef Node* node = join_node(worker.team, below)
    if node == NULL:
        wait(waited)
        return min(waited + 1, UNBOUNDED)
    if has_room(worker):
        try_remaining_guesses(worker, node)
    leave_node(node)
    return 0


cdef void try_candidates(Worker* worker, Node* node) noexcept nogil:
    cdef bint shared = worker.team.threads > 1 and node.n >= MIN_SHARED and node.count > 1
    cdef int waited = 0
    if node.count == 0:
        return
    prepare_splits(worker, node)
    if node.limit > 2 * likely_total(node.n):  # no useful limit yet: the first guess sets it
        try_next_guesses(worker, node, 1)
    if shared:
        open_node(worker.team, node)
    try_remaining_guesses(worker, node)
    if shared:
        close_node(worker.team, node)
        while atomic_load(&node.helpers):
            waited = help_or_wait(worker, node.n, waited)


cdef void search_small_set(Worker* worker, Node* node, int member_bound) noexcept nogil:
    """Members go first: they are few, and the best of them leaves little hope for outsiders."""
    cdef Scan scan
    cdef int floor = outsider_bound(node.n, most_anagrams(worker.space, node.codes, node.n))
    scan.knows_symmetry = False
    if member_bound < node.limit:
        list_members(worker, node, &scan)
        try_candidates(worker, node)
    node.floor = max(node.floor, floor)
    if node.floor < node.limit:
        plan_scan(worker, node, &scan, False)
        while scan.done < scan.count and node.floor < node.limit:
            list_outsiders(worker, node, &scan)
            try_candidates(worker, node)


cdef int search_large_set(Worker* worker, Node* node) noexcept nogil:
    cdef Scan scan
    cdef int lowest
    scan.knows_symmetry = False
    plan_scan(worker, node, &scan, True)
    lowest = list_guesses(worker, node, &scan)
    try_candidates(worker, node)
    return lowest


cdef void prove(Worker* worker, Split* split, Part* part, int target) noexcept nogil:
    """Finds the part's exact total if it is below `target`. Otherwise raises its bound to
    `target` or higher."""
    cdef uint8_t* top = worker.top
    cdef Node node
    cdef int bound = 0
    if not has_room(worker):
        return
    worker.nodes += 1
    start_node(&node, part.codes, part.n, part.bound, target)
    if part.n <= SMALL_SET:
        search_small_set(worker, &node, part.member_bound)
    else:
        bound = search_large_set(worker, &node)
    worker.top = top
    if not halted(worker):
        raise_bound(split, part, max(bound, node.limit), node.limit < target)
        if part.keyed:
            remember(worker.team.results, part.key, part.bound, part.exact)


cdef void search_root(Worker* worker, Node* root, const Code* guesses, int count) noexcept nogil:
    list_chosen(worker, root, guesses, count)
    try_candidates(worker, root)


cdef void help_until_halted(Worker* worker) noexcept nogil:
    cdef int waited = 0
    while not halted(worker):
        waited = help_or_wait(worker, MAX_CODES + 1, waited)
