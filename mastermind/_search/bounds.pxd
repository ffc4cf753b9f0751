# Lower bounds on a total: the guesses summed over all n codes of a set, under best play.
# A member is a guess that is in the set. Any other guess is an outsider.

cdef enum:
    UNBOUNDED = 1000000  # above every total


cdef inline int size_bound(int n) noexcept nogil:
    """A guess has 13 replies that don't win, so at most 1, 13, 169 and 2197 codes are solved
    by the first, second, third and fourth guess. kernels/body.h has the vector form."""
    return n + max(n - 1, 0) + max(n - 14, 0) + max(n - 183, 0) + max(n - 2380, 0)


cdef inline int reply_bound(int n, int replies, bint member) noexcept nogil:
    """For one guess that gets this many different replies: a code needs three guesses, unless
    it is the one tried next in its part (two), or this guess itself (one)."""
    return 3 * n - replies - member


cdef inline int outsider_bound(int n, int anagrams) noexcept nogil:
    """For every outsider, when at most `anagrams` codes of the set have the same colors.
    Ten replies share up to three colors. The other three each need an anagram of the guess."""
    return reply_bound(n, min(n, 10 + min(anagrams, 3)), False)
