#include "search/large/short_score.h"

#include <stdlib.h>
#include <string.h>

static void fill_tile_costs(ShortScorer *scorer) {
    for (unsigned cell = 0; cell < scorer->cells; cell++) {
        const int frames = MOVE_COUNT - scorer->move_count[cell];
        for (unsigned tile = 0; tile < scorer->cells; tile++) {
            const int down = abs(scorer->line_of[0][tile] - scorer->line_of[0][cell]);
            const int across = abs(scorer->line_of[1][tile] - scorer->line_of[1][cell]);
            scorer->tile_costs[(size_t)tile * scorer->cells + cell] =
                (int16_t)(SQUARE_COST * (down * down + across * across) +
                          DIAGONAL_COST * down * across + MISMATCH_COST * frames * (down + across));
        }
    }
}

static void fill_mismatches(ShortScorer *scorer) {
    const int rows = (int)scorer->rows;
    const int columns = (int)scorer->columns;
    for (int down = -rows; down <= rows; down++) {
        for (int across = -columns; across <= columns; across++) {
            scorer->mismatch[MOST_APART + down * POSITION_ROW + across] =
                (uint8_t)(MISMATCH_COST * (abs(down) + abs(across)));
        }
    }
}

/* The cells beside `cell`, but for the one that way. The blank's stands in for one off the board,
 * as it adds nothing. */
static void list_neighbours(const ShortScorer *scorer, unsigned cell, Move but, unsigned blank,
                            Neighbour *neighbours) {
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        const int next = cell_after(scorer->rows, scorer->columns, cell, move);
        if (move != but) {
            *neighbours++ =
                (Neighbour){.cell = (uint16_t)(next != NO_CELL ? (unsigned)next : blank),
                            .offset = (int16_t)-move_offset(move, POSITION_ROW)};
        }
    }
}

static void list_moves(ShortScorer *scorer, unsigned blank) {
    for (Move move = MOVE_UP; move < MOVE_NONE; move++) {
        const int from = cell_after(scorer->rows, scorer->columns, blank, move);
        if (from == NO_CELL) {
            continue;
        }
        const bool is_across = move == MOVE_LEFT || move == MOVE_RIGHT;
        TileMove *listed = &scorer->moves[blank][scorer->move_count[blank]++];
        *listed = (TileMove){.from = (uint8_t)from,
                             .move = (uint8_t)move,
                             .is_across = is_across,
                             .line_left = scorer->line_of[is_across][from],
                             .line_joined = scorer->line_of[is_across][blank],
                             .place = scorer->line_of[!is_across][blank]};
        for (Move earlier = MOVE_UP; earlier < move_opposite(move); earlier++) {
            if (cell_after(scorer->rows, scorer->columns, (unsigned)from, earlier) != NO_CELL) {
                listed->back++;
            }
        }
        list_neighbours(scorer, (unsigned)from, move_opposite(move), blank, listed->left);
        list_neighbours(scorer, blank, move, blank, listed->joined);
    }
}

const ShortScorer *short_scorer_make(Block *block, Budget *budget, const EpBoard *goal) {
    const size_t cells = board_cells(goal);
    if (!block_reserve(block, budget, sizeof(ShortScorer) + cells * cells * sizeof(int16_t))) {
        return NULL;
    }
    ShortScorer *scorer = memset(block->data, 0, sizeof *scorer);
    scorer->rows = goal->rows;
    scorer->columns = goal->columns;
    scorer->cells = (unsigned)cells;
    scorer->blank = board_blank(goal);
    for (unsigned cell = 0; cell < cells; cell++) {
        scorer->line_of[0][cell] = (uint8_t)(cell / goal->columns);
        scorer->line_of[1][cell] = (uint8_t)(cell % goal->columns);
        scorer->position[cell] =
            (int16_t)(cell / goal->columns * POSITION_ROW + cell % goal->columns);
    }
    scorer->position[scorer->blank] = 3 * MOST_APART;
    for (unsigned cell = 0; cell < cells; cell++) {
        list_moves(scorer, cell);
    }
    fill_tile_costs(scorer);
    fill_mismatches(scorer);
    return scorer;
}
