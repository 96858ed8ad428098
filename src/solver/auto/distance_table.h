/* The whole state space of a small puzzle: every board's distance and first shortest path.
 *
 * Renaming the tiles changes no path, so one table serves every goal of its size that has the
 * blank in the same cell. The functions take the goal for that renaming. */
#ifndef SOLVER_AUTO_DISTANCE_TABLE_H
#define SOLVER_AUTO_DISTANCE_TABLE_H

#include "base/resources.h"
#include "puzzle/packed.h"
#include "puzzle/puzzle.h"

enum {
    DISTANCE_TABLE_MAX_CELLS = RANKED_MAX_CELLS,
    DISTANCE_TABLE_MAX_DEPTH = 63,
    DISTANCE_TABLE_NO_PATH
};

typedef struct {
    unsigned rows;
    unsigned columns;
    unsigned goal_blank;
    Move order[MOVE_COUNT]; /* the last of its key */
    uint32_t count;         /* of boards */
    unsigned greatest;      /* distance of the hardest board */
    /* Boards are indexed by distance: those at d run from first_at[d] up to first_at[d + 1]. */
    uint32_t first_at[DISTANCE_TABLE_MAX_DEPTH + 2];
    char letters[256][4]; /* of each four moves */
    Packed *boards;
    uint64_t *routes; /* by rank */
    uint64_t *seen;   /* a bit a rank: unlike the routes, it stays in the cache */
} DistanceTable;

/* The one for a goal, with paths in the given order, or in UDLR if that is NULL. It is made when
 * first asked for. NULL when memory is refused. */
const DistanceTable *distance_table_shared(Resources *resources, const EpBoard *goal,
                                           const Move order[MOVE_COUNT]);

bool distance_table_serves(const DistanceTable *table, const EpBoard *goal,
                           const Move order[MOVE_COUNT]);

/* The board at `index`. The order of boards is the same on every platform. */
void distance_table_board(const DistanceTable *table, const EpBoard *goal, uint32_t index,
                          EpBoard *board);

/* The board must be able to reach the goal. */
unsigned distance_table_length(const DistanceTable *table, const EpBoard *goal,
                               const EpBoard *board);

/* Writes the first shortest path in the table's order, and returns its length, or
 * DISTANCE_TABLE_NO_PATH. */
unsigned distance_table_path(const DistanceTable *table, const EpBoard *goal, const EpBoard *board,
                             char moves[DISTANCE_TABLE_MAX_DEPTH + 1]);

#endif
