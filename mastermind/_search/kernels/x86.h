/* What the three x86 kernels share. */
#ifdef MM_EMULATE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#else
#include <immintrin.h>
#if defined(_MSC_VER) && defined(__clang__)
/* There, immintrin.h leaves out what the command line doesn't enable. Each needs those above it. */
#include <smmintrin.h>
#include <bmiintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#include <avx512fintrin.h>
#include <avx512bwintrin.h>
#endif
#endif

MM_TARGET("sse4.2") int highest_of_16(__m128i bytes) {
    bytes = _mm_max_epu8(bytes, _mm_srli_si128(bytes, 8));
    bytes = _mm_max_epu8(bytes, _mm_srli_si128(bytes, 4));
    bytes = _mm_max_epu8(bytes, _mm_srli_si128(bytes, 2));
    bytes = _mm_max_epu8(bytes, _mm_srli_si128(bytes, 1));
    return _mm_cvtsi128_si32(bytes) & 255;
}
