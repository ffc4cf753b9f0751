/* Asks the processor, at run time, which kernels it can run. */
#include <stddef.h>

#include "kernel.h"

#if defined(MM_EMULATE)
#define HAS_SSE4 1
#define HAS_AVX2 1
#define HAS_AVX512 1

#elif defined(MM_X86) && defined(_MSC_VER)
#include <intrin.h>

static int has_bit(int leaf, int reg, int bit) {
    int registers[4];
    __cpuid(registers, 0);
    if (registers[0] < leaf) return 0;
    __cpuidex(registers, leaf, 0);
    return (registers[reg] >> bit) & 1;
}
/* The system must also save the wide registers when it switches threads. */
static int saves(unsigned state) { return has_bit(1, 2, 27) && (_xgetbv(0) & state) == state; }

#define HAS_SSE4 (has_bit(1, 2, 20) && has_bit(1, 2, 23))
#define HAS_AVX2 (HAS_SSE4 && saves(0x06) && has_bit(7, 1, 5) && has_bit(7, 1, 3))
#define HAS_AVX512 (HAS_AVX2 && saves(0xE6) && has_bit(7, 1, 16) && has_bit(7, 1, 30))

#elif defined(MM_X86)
#define HAS __builtin_cpu_supports
#define HAS_SSE4 (HAS("sse4.2") && HAS("popcnt"))
#define HAS_AVX2 (HAS_SSE4 && HAS("avx2") && HAS("bmi"))
#define HAS_AVX512 (HAS_AVX2 && HAS("avx512f") && HAS("avx512bw"))
#endif

const mm_kernel *mm_usable_kernel(int rank) {
#ifdef MM_X86
    if (HAS_AVX512 && rank-- == 0) return &mm_avx512;
    if (HAS_AVX2 && rank-- == 0) return &mm_avx2;
    if (HAS_SSE4 && rank-- == 0) return &mm_sse4;
#endif
#ifdef MM_ARM
    if (rank-- == 0) return &mm_neon;
#endif
    return rank == 0 ? &mm_portable : NULL;
}
