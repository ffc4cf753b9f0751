from .native cimport Code
from .node cimport Node, Worker

cdef int wins_in_time(Worker* worker, Node* node, Code guess, int rows, int beat) noexcept nogil
