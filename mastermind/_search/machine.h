/* What differs between compilers and systems: bit tricks, atomics, waiting and large memory. */
#ifndef MM_MACHINE_H
#define MM_MACHINE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>

static inline int mm_lowest_bit(uint64_t word) {
    unsigned long bit;
    _BitScanForward64(&bit, word);
    return (int)bit;
}
static inline int mm_count_bits(uint64_t word) {
    word -= (word >> 1) & 0x5555555555555555u;
    word = (word & 0x3333333333333333u) + ((word >> 2) & 0x3333333333333333u);
    return (int)((((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0Fu) * 0x0101010101010101u) >> 56);
}
#define mm_prefetch(address) ((void)(address))
#if defined(_M_X64) /* x64 orders loads itself; only the compiler must be held back */
static inline int mm_load(int *cell) {
    int value = *(volatile int *)cell;
    _ReadWriteBarrier();
    return value;
}
#else
#define mm_load(cell) ((int)_InterlockedOr((volatile long *)(cell), 0))
#endif
#define mm_swap(cell, value) ((int)_InterlockedExchange((volatile long *)(cell), (value)))
#define mm_store(cell, value) ((void)mm_swap(cell, value))
#define mm_add(cell, value) ((int)_InterlockedExchangeAdd((volatile long *)(cell), (value)))
#define mm_load_word(cell) (*(volatile uint64_t *)(cell))
#define mm_store_word(cell, value) ((void)(*(volatile uint64_t *)(cell) = (value)))

#else

#define mm_lowest_bit(word) __builtin_ctzll(word)
#define mm_count_bits(word) __builtin_popcountll(word)
#define mm_prefetch(address) __builtin_prefetch(address)
#define mm_load(cell) __atomic_load_n((cell), __ATOMIC_ACQUIRE)
#define mm_swap(cell, value) __atomic_exchange_n((cell), (value), __ATOMIC_ACQ_REL)
#define mm_store(cell, value) __atomic_store_n((cell), (value), __ATOMIC_RELEASE)
#define mm_add(cell, value) __atomic_fetch_add((cell), (value), __ATOMIC_ACQ_REL)
#define mm_load_word(cell) __atomic_load_n((cell), __ATOMIC_RELAXED)
#define mm_store_word(cell, value) __atomic_store_n((cell), (value), __ATOMIC_RELAXED)

#endif

/* mm_wait gives the processor away, and sleeps once the wait has grown long.
   mm_reserve returns zeroed memory that costs nothing until touched, or NULL.
   mm_expect_use says that all of it will be. */
enum { MM_PATIENCE = 2000 };

#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#define NOMINMAX
#include <windows.h>

static inline void mm_wait(int waited) {
    if (waited < MM_PATIENCE) SwitchToThread();
    else Sleep(1);
}
static inline void *mm_reserve(size_t bytes) {
    return VirtualAlloc(NULL, bytes, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
}
#define mm_expect_use(memory, bytes) ((void)(memory), (void)(bytes))
static inline void mm_release(void *memory, size_t bytes) {
    (void)bytes;
    if (memory) VirtualFree(memory, 0, MEM_RELEASE);
}

#elif defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#include <sched.h>
#include <sys/mman.h>

/* The sanitizer guards no mapped pages, and its heap is slow for large blocks that are barely used.
   So each block gets a guard at both ends. */
enum { MM_GUARD = 4096, MM_MAPPING = MAP_PRIVATE | MAP_ANON | MAP_NORESERVE };

#define mm_wait(waited) ((void)(waited), (void)sched_yield())
static inline void *mm_reserve(size_t bytes) {
    char *memory = mmap(NULL, bytes + 2 * MM_GUARD, PROT_READ | PROT_WRITE, MM_MAPPING, -1, 0);
    if (memory == MAP_FAILED) return NULL;
    ASAN_POISON_MEMORY_REGION(memory, MM_GUARD);
    ASAN_POISON_MEMORY_REGION(memory + MM_GUARD + bytes, MM_GUARD);
    return memory + MM_GUARD;
}
#define mm_expect_use(memory, bytes) ((void)(memory), (void)(bytes))
/* The addresses stay taken, so that any later use faults. */
static inline void mm_release(void *memory, size_t bytes) {
    if (!memory) return;
    mmap((char *)memory - MM_GUARD, bytes + 2 * MM_GUARD, PROT_NONE, MM_MAPPING | MAP_FIXED, -1, 0);
}

#else
#include <sched.h>
#include <sys/mman.h>
#include <time.h>

static inline void mm_wait(int waited) {
    struct timespec nap = {0, 100000};
    if (waited < MM_PATIENCE) sched_yield();
    else nanosleep(&nap, NULL);
}
static inline void *mm_reserve(size_t bytes) {
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}
static inline void mm_expect_use(void *memory, size_t bytes) {
#ifdef MADV_HUGEPAGE
    /* A huge page can take milliseconds to find, which only a long search earns back. */
    if (bytes > 40000000) madvise(memory, bytes, MADV_HUGEPAGE);
#else
    (void)memory, (void)bytes;
#endif
}
static inline void mm_release(void *memory, size_t bytes) {
    if (memory) munmap(memory, bytes);
}
#endif

#endif
