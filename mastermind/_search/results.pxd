# The table of results: what is proven about each shape of set, shared by all threads, lock-free.
#
# An entry is two words. One holds 44 key bits and the data. The other holds 64 more key bits,
# XORed with the data. Words from two different writes fail that check, so a torn entry reads as
# a miss. A false hit needs 108 random bits to agree.
from libc.stdint cimport uint64_t

from .native cimport load_word, store_word
from .space cimport Key

cdef enum:
    BUCKET = 4  # entries in one cache line
    DATA_MASK = 0xFFFFF  # twice the bound, plus one if it is exact: a higher number says more

cdef struct Entry:
    uint64_t check
    uint64_t tagged

cdef struct Results:
    Entry* entries
    uint64_t buckets


cdef inline Entry* bucket_for(const Results* results, Key key) noexcept nogil:
    return results.entries + (((key.low >> 32) * results.buckets) >> 32) * BUCKET


cdef inline int data_in(Entry* entry, Key key) noexcept nogil:
    """The entry's data if it is whole and belongs to the key, else 0."""
    cdef uint64_t tagged = load_word(&entry.tagged), data = tagged & DATA_MASK
    if (tagged ^ key.high) <= DATA_MASK and load_word(&entry.check) ^ data == key.low:
        return <int>data
    return 0


cdef inline int recall(const Results* results, Key key, bint* exact) noexcept nogil:
    """The stored lower bound, or 0."""
    cdef Entry* bucket = bucket_for(results, key)
    cdef int slot, data = 0
    for slot in range(BUCKET):
        data = max(data, data_in(bucket + slot, key))
    exact[0] = data & 1
    return data >> 1


cdef inline void remember(const Results* results, Key key, int bound, bint exact) noexcept nogil:
    """In a full bucket the lowest bound gives way, as its small set is the quickest to redo."""
    cdef Entry* bucket = bucket_for(results, key)
    cdef Entry* entry = bucket
    cdef uint64_t data = 2 * bound + exact, known
    cdef int slot
    for slot in range(BUCKET):
        known = data_in(bucket + slot, key)
        if known >= data:
            return
        if known:
            entry = bucket + slot
            break
        if load_word(&bucket[slot].tagged) & DATA_MASK < load_word(&entry.tagged) & DATA_MASK:
            entry = bucket + slot
    store_word(&entry.check, key.low ^ data)
    store_word(&entry.tagged, (key.high | DATA_MASK) ^ DATA_MASK | data)
