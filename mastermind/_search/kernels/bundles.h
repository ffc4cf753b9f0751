/* Scores eight codes at a step against the anagrams of one mix.

   All codes of a bundle share the same number of colors with all these guesses, so only their
   blacks are left to count. A lane is a guess, and each of its bits is a code of the bundle. */

/* Each number of shared colors must get a loop of its own, with its counters in registers. */
#if defined(__GNUC__) || defined(__clang__)
#define SPECIALIZED FN __attribute__((always_inline))
#else
#define SPECIALIZED FN
#endif

/* Adds to over[b] how many of the bundle's codes give over b blacks, for b below `shared`. */
SPECIALIZED void count_blacks(const mm_bundle *bundle, const vec *colors, int shared, vec *over) {
    vec codes[MM_PEGS];
    for (int blacks = 0; blacks < MM_PEGS; blacks++) codes[blacks] = v_all(0);
    for (int peg = 0; peg < MM_PEGS; peg++) {
        vec hits = v_lookup(bundle->has[peg], colors[peg]);
        for (int blacks = peg; blacks > 0; blacks--)
            codes[blacks] = v_or(codes[blacks], v_and(codes[blacks - 1], hits));
        codes[0] = v_or(codes[0], hits);
    }
    for (int blacks = 0; blacks < shared; blacks++)
        over[blacks] = v_add(over[blacks], bits_in(codes[blacks]));
}

/* Writes the sizes of the parts whose replies have `shared` pegs, from their chain of bundles. */
SPECIALIZED void count_chain(const mm_bundle *const *chains, int shared, const vec *colors,
                             uint16_t *sizes) {
    const mm_bundle *bundle = chains[shared];
    for (int again = 0; bundle || !again; again = 1) {
        vec over[MM_PEGS];
        int n = 0;
        for (int blacks = 0; blacks < MM_PEGS; blacks++) over[blacks] = v_all(0);
        for (; bundle && n + MM_BUNDLE <= BYTE_MAX; bundle = bundle->next) {
            count_blacks(bundle, colors, shared, over);
            n += bundle->n;
        }
        for (int blacks = 0; blacks <= shared && REPLY_BASE(blacks) + shared < MM_WIN; blacks++)
            add_counts(sizes + (REPLY_BASE(blacks) + shared) * MM_BLOCK,
                       v_sub(blacks ? over[blacks - 1] : v_all(n), over[blacks]), again);
    }
}
