#include "analysis/census.h"

#include <limits.h>

double census_mean_distance(const DistanceTable *table) {
    uint64_t total = 0;
    for (unsigned distance = 0; distance <= table->greatest; distance++) {
        total += (uint64_t)distance * census_boards_at(table, distance);
    }
    return (double)total / table->count;
}

typedef struct {
    const DistanceTable *table;
    const Estimator *estimator;
    Audit *audit;
    int next_cell[DISTANCE_TABLE_MAX_CELLS][MOVE_COUNT];
    Block scores; /* by rank, plus 1 so that 0 is none yet; empty unless they are dear to make */
} Auditor;

static Witness witness(const Auditor *auditor, const EpBoard *board, unsigned h) {
    return (Witness){.board = *board,
                     .h = h,
                     .distance =
                         distance_table_length(auditor->table, &auditor->estimator->goal, board)};
}

static Score *kept_score(const Auditor *auditor, Packed board, unsigned blank) {
    return (Score *)auditor->scores.data + packed_rank(board, blank, auditor->estimator->cells);
}

/* A pattern table gives a value only by a long walk, but a change of value at once. Boards come in
 * order of distance, so all but the goal have a neighbour that is already scored. */
static Score score_of(const Auditor *auditor, const EpBoard *board, unsigned blank) {
    const Estimator *estimator = auditor->estimator;
    if (auditor->scores.data == NULL) {
        return estimator_score(estimator, board->tiles);
    }
    const Packed packed = packed_from(board->tiles, estimator->cells);
    Score *own = kept_score(auditor, packed, blank);
    for (Move move = 0; move < MOVE_NONE && *own == 0; move++) {
        if (auditor->next_cell[blank][move] != NO_CELL) {
            const unsigned cell = (unsigned)auditor->next_cell[blank][move];
            const Score known = *kept_score(auditor, packed_slide(packed, cell, blank), cell);
            if (known != 0) {
                *own = estimator_update(estimator, board->tiles, blank, cell, known - 1) + 1;
            }
        }
    }
    if (*own == 0) {
        *own = estimator_score(estimator, board->tiles) + 1;
    }
    return *own - 1;
}

/* A board and the one that `move` leads to differ in h by more than 1. */
static void note_jump(const Auditor *auditor, Witness here, Move move, unsigned next_h) {
    Audit *audit = auditor->audit;
    EpBoard moved = here.board;
    unsigned blank = board_blank(&moved);
    board_move(&moved, &blank, move);
    const Witness next = witness(auditor, &moved, next_h);
    const Witness *higher = here.h > next.h ? &here : &next;
    audit->by_distance[higher->distance].inconsistent++;
    if (audit->whole.inconsistent++ == 0 || higher->distance < audit->before.distance) {
        audit->before = *higher;
        audit->after = higher == &here ? next : here;
    }
}

/* Every move goes down or right, or is the reverse of one that does, so both are
 * checked at once. */
static void check_moves(const Auditor *auditor, EpBoard *board, unsigned blank, unsigned distance,
                        Score score) {
    static const Move ONWARD[] = {MOVE_DOWN, MOVE_RIGHT};
    const unsigned h = score_moves(score);
    for (size_t i = 0; i < COUNT_OF(ONWARD); i++) {
        const Move move = ONWARD[i];
        const int from = auditor->next_cell[blank][move];
        if (from == NO_CELL) {
            continue;
        }
        board->tiles[blank] = board->tiles[from];
        board->tiles[from] = 0;
        const unsigned next_h = score_moves(
            estimator_update(auditor->estimator, board->tiles, (unsigned)from, blank, score));
        board->tiles[from] = board->tiles[blank];
        board->tiles[blank] = 0;
        if (next_h > h + 1 || h > next_h + 1) {
            note_jump(auditor, (Witness){.board = *board, .h = h, .distance = distance}, move,
                      next_h);
        }
        auditor->audit->moves += 2;
    }
}

static void count_in(EstimateTotals *totals, unsigned h, unsigned distance) {
    totals->total_h += h;
    totals->least_h = h < totals->least_h ? h : totals->least_h;
    totals->greatest_h = h > totals->greatest_h ? h : totals->greatest_h;
    totals->exact += h == distance;
    totals->overestimated += h > distance;
}

static void check_layer(const Auditor *auditor, unsigned distance) {
    const DistanceTable *table = auditor->table;
    const EpBoard *goal = &auditor->estimator->goal;
    Audit *audit = auditor->audit;
    EpBoard board = *goal;
    audit->by_distance[distance].least_h = UINT_MAX;
    for (uint32_t i = table->first_at[distance]; i < table->first_at[distance + 1]; i++) {
        distance_table_board(table, goal, i, &board);
        const unsigned blank = board_blank(&board);
        const Score score = score_of(auditor, &board, blank);
        const unsigned h = score_moves(score);
        if (audit->whole.overestimated == 0 && h > distance) {
            audit->overestimate = witness(auditor, &board, h);
        }
        count_in(&audit->by_distance[distance], h, distance);
        count_in(&audit->whole, h, distance);
        check_moves(auditor, &board, blank, distance, score);
    }
}

bool census_audit(const DistanceTable *table, const Estimator *estimator, Budget *budget,
                  const atomic_bool *stop, Audit *audit) {
    *audit = (Audit){.heuristic = estimator->heuristic, .whole = {.least_h = UINT_MAX}};
    Auditor auditor = {.table = table, .estimator = estimator, .audit = audit};
    for (unsigned cell = 0; cell < estimator->cells; cell++) {
        for (Move move = 0; move < MOVE_NONE; move++) {
            auditor.next_cell[cell][move] = cell_after(table->rows, table->columns, cell, move);
        }
    }
    /* A refusal only makes the audit slower. */
    if (estimator->heuristic->uses_tables) {
        block_reserve(&auditor.scores, budget, table->count * sizeof(Score));
    }
    unsigned distance = 0;
    for (; distance <= table->greatest && (stop == NULL || !atomic_load(stop)); distance++) {
        check_layer(&auditor, distance);
    }
    block_free(&auditor.scores, budget);
    return distance > table->greatest;
}
