from .native cimport Code
from .node cimport Node, Worker

cdef void search_root(Worker* worker, Node* root, const Code* guesses, int count) noexcept nogil
cdef void help_until_halted(Worker* worker) noexcept nogil
