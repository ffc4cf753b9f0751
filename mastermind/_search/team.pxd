# How threads share work. The owner of a large node opens it, and idle threads join to take
# guesses from its list. An owner that waits for its helpers joins only smaller nodes, so waits
# always point from a set to a smaller one and can't form a cycle.
from .native cimport atomic_add, atomic_load, atomic_store
from .node cimport MAX_OPEN, Node, Team, lock, unlock


cdef inline void open_node(Team* team, Node* node) noexcept nogil:
    lock(&team.lock)
    if team.open_count < MAX_OPEN:
        team.open_nodes[team.open_count] = node
        atomic_store(&team.open_count, team.open_count + 1)
    unlock(&team.lock)


cdef inline void close_node(Team* team, Node* node) noexcept nogil:
    cdef int index
    lock(&team.lock)
    for index in range(team.open_count):
        if team.open_nodes[index] == node:
            team.open_nodes[index] = team.open_nodes[team.open_count - 1]
            atomic_store(&team.open_count, team.open_count - 1)
            break
    unlock(&team.lock)


cdef inline Node* join_node(Team* team, int below) noexcept nogil:
    """The largest open node of under `below` codes that has guesses left, or NULL."""
    cdef Node* chosen = NULL
    cdef Node* node
    cdef int index
    if not atomic_load(&team.open_count):
        return NULL
    lock(&team.lock)
    for index in range(team.open_count):
        node = team.open_nodes[index]
        if (node.n < below and atomic_load(&node.next) < node.count
                and (chosen == NULL or node.n > chosen.n)):
            chosen = node
    if chosen != NULL:
        atomic_add(&chosen.helpers, 1)
    unlock(&team.lock)
    return chosen


cdef inline void leave_node(Node* node) noexcept nogil:
    atomic_add(&node.helpers, -1)
