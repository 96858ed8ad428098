/* Estimates of the moves left, and the table of them. */
#ifndef HEURISTIC_HEURISTIC_H
#define HEURISTIC_HEURISTIC_H

#include "base/memory.h"
#include "eightpuzzle/eightpuzzle.h"
#include "heuristic/pdb/pattern_lookup.h"

/* The estimate in the high 16 bits. The low 16 are the heuristic's own (a fraction, say), and let
 * it work out a child's score from its parent's. */
typedef uint32_t Score;
enum { SCORE_SHIFT = 16, SCORE_ONE = 1 << SCORE_SHIFT };

static inline unsigned score_moves(Score score) {
    return score >> SCORE_SHIFT;
}

typedef struct Estimator Estimator;

typedef struct {
    const char *name;
    const char *alias;   /* or NULL */
    const char *title;   /* as in "A* with Manhattan distance" */
    const char *summary; /* one line of help */
    bool admissible;

    /* Why the heuristic cannot serve `goal`, or NULL when it can. NULL: it serves any goal. */
    const char *(*objection)(const EpBoard *goal);

    /* What one tile adds, that many rows and columns from home. NULL: nothing. */
    Score (*tile_cost)(unsigned rows_away, unsigned columns_away);

    /* Turns `sum`, the total of the tile costs, into the score. NULL: the sum is the score. */
    Score (*finish)(const Estimator *estimator, const uint8_t *tiles, Score sum);

    /* A quicker way to the score of `tiles`, where a tile has just slid from `from` to `to`.
     * `score` is the parent's, with that tile's cost already brought up to date. May be NULL. */
    Score (*update)(const Estimator *estimator, const uint8_t *tiles, unsigned from, unsigned to,
                    Score score);

    bool keeps_detail; /* it uses the low bits of a score */
    bool uses_patterns;
} Heuristic;

/* NULL-terminated; the first is the default. */
extern const Heuristic *const HEURISTICS[];

extern const Heuristic MANHATTAN, MISPLACED, EUCLIDEAN, LINEAR_CONFLICT, GASCHNIG, PDB, SEQUENCE,
    ZERO;

/* The tile cost of MANHATTAN, which other heuristics add to. */
Score manhattan_cost(unsigned rows_away, unsigned columns_away);

const Heuristic *heuristic_find(const char *name, EpError *error);

/* Why `heuristic` cannot serve `goal`, or NULL when it can. */
const char *heuristic_objection(const Heuristic *heuristic, const EpBoard *goal);

/* A heuristic made ready for one goal. All zeroes is ready for none. */
struct Estimator {
    const Heuristic *heuristic;
    EpBoard goal;
    unsigned cells;
    uint8_t home[EP_MAX_CELLS]; /* each tile's cell in the goal */
    uint8_t row_of[EP_MAX_CELLS];
    uint8_t column_of[EP_MAX_CELLS];
    const Score *cost_of[EP_MAX_CELLS]; /* by tile, then by the cell it is in */
    Block costs;
    PatternLookup patterns;
};

/* False when memory is refused. The heuristic must have no objection to the goal, and if it
 * uses patterns, `patterns` must be a set for that goal. */
bool estimator_prepare(Estimator *estimator, const Heuristic *heuristic, const EpBoard *goal,
                       Budget *budget, const PatternSet *patterns);
void estimator_free(Estimator *estimator, Budget *budget);

Score estimator_score(const Estimator *estimator, const uint8_t *tiles);

/* `score` with the cost of one tile moved. That is all there is to a plain sum. */
static inline Score estimator_slide(const Estimator *estimator, Score score, unsigned tile,
                                    unsigned from, unsigned to) {
    const Score *costs = estimator->cost_of[tile];
    return score - costs[from] + costs[to];
}

static inline bool heuristic_is_plain_sum(const Heuristic *heuristic) {
    return heuristic->finish == NULL;
}

/* The score of `tiles`, where a tile has just slid from `from` to `to`, given the one before. */
Score estimator_update(const Estimator *estimator, const uint8_t *tiles, unsigned from, unsigned to,
                       Score before);

#endif
