#include "solver/auto/distance_table.h"

#include <string.h>

/* The first LEG moves of a board's path, or all of a shorter one, so that one look-up answers any
 * 3x3 board. The moves take two bits each, from the top down, and a 1 bit ends them. 0 is a board
 * not yet reached. */
typedef uint64_t Route;
enum { LEG = 31 };
#define EMPTY_ROUTE (UINT64_C(1) << 63)

static Route route_after(Move move, Route rest) {
    const Route route = (Route)move << 62 | rest >> 2;
    return (rest & 3) != 0 ? (route & ~(Route)3) | 2 : route;
}

static unsigned route_length(Route route) {
    return LEG - lowest_bit(route) / 2;
}

/* In the table, a tile is named for its home cell, and the tile of cell 0 for the blank's. */
static unsigned name_for(const DistanceTable *table, unsigned home) {
    return home == table->goal_blank ? 0 : home == 0 ? table->goal_blank : home;
}

static ALWAYS_INLINE Packed rename_tiles(const DistanceTable *table, const EpBoard *goal,
                                         const EpBoard *board, unsigned cells) {
    Packed names = packed_cell(table->goal_blank, goal->tiles[0]);
    for (unsigned cell = 1; cell < cells; cell++) {
        names |= packed_cell(cell, goal->tiles[cell]);
    }
    names &= ~(Packed)15;
    Packed renamed = 0;
    for (unsigned cell = 0; cell < cells; cell++) {
        renamed |= packed_cell(packed_tile(names, board->tiles[cell]), cell);
    }
    return renamed;
}

/* Above its tiles, the list keeps each board's rank, and then the first move of its route, with
 * a bit to say that it has one. */
enum { RANK_AT = 4 * DISTANCE_TABLE_MAX_CELLS, STEP_AT = RANK_AT + 21, HAS_STEP = 4, RUN = 64 };
#define TILE_BITS (((Packed)1 << RANK_AT) - 1)

static size_t listed_rank(Packed listed) {
    return (size_t)((listed & (((Packed)1 << STEP_AT) - 1)) >> RANK_AT);
}

/* One move's part in making one layer. */
typedef struct {
    Move move;
    unsigned movable; /* a bit for each cell that the move can bring the blank to */
    int back;         /* from such a cell to the one it came from */
} Pass;

/* Adds, at `end`, the new boards from which the pass's move leads to one of a run of up to RUN
 * boards. No two lead to the same. Choices are gathered as bits, since no branch
 * could guess them. */
static ALWAYS_INLINE Packed *reach_run(const DistanceTable *table, const Pass *pass,
                                       const Packed *run, unsigned count, Packed *end,
                                       unsigned cells) {
    Route *routes = table->routes;
    uint64_t *seen = table->seen;
    uint64_t onward = 0;
    for (unsigned i = count; i-- > 0;) {
        const unsigned steps_back = run[i] >> STEP_AT == (move_opposite(pass->move) | HAS_STEP);
        onward = onward << 1 | (pass->movable >> packed_blank(run[i]) & ~steps_back & 1);
    }
    Packed reached[RUN];
    uint64_t fresh = 0;
    for (; onward != 0; onward &= onward - 1) {
        const unsigned i = lowest_bit(onward);
        const Packed nearer = run[i] & TILE_BITS;
        const unsigned blank = (unsigned)((int)packed_blank(nearer) + pass->back);
        const Packed board = packed_slide(nearer, blank, packed_blank(nearer));
        const uint32_t rank = packed_rank(board, blank, cells);
        reached[i] = board | (Packed)rank << RANK_AT | (Packed)(pass->move | HAS_STEP) << STEP_AT;
        fresh |= (~seen[rank / 64] >> rank % 64 & 1) << i;
    }
    for (; fresh != 0; fresh &= fresh - 1) {
        const unsigned i = lowest_bit(fresh);
        const size_t rank = listed_rank(reached[i]);
        seen[rank / 64] |= UINT64_C(1) << rank % 64;
        routes[rank] = route_after(pass->move, routes[listed_rank(run[i])]);
        *end++ = reached[i];
    }
    return end;
}

/* Taking the moves in order gives each board the first that brings it nearer. */
static ALWAYS_INLINE void add_layer(DistanceTable *table, unsigned cells) {
    const unsigned distance = table->greatest++;
    const uint32_t last = table->first_at[distance + 1];
    Packed *boards = table->boards;
    Packed *end = boards + last;
    for (unsigned i = 0; i < MOVE_COUNT; i++) {
        Pass pass = {.move = table->order[i]};
        for (unsigned cell = 0; cell < cells; cell++) {
            const int source =
                cell_after(table->rows, table->columns, cell, move_opposite(pass.move));
            if (source != NO_CELL) {
                pass.movable |= 1U << cell;
                pass.back = source - (int)cell;
            }
        }
        for (uint32_t first = table->first_at[distance]; first < last; first += RUN) {
            end = reach_run(table, &pass, boards + first, last - first < RUN ? last - first : RUN,
                            end, cells);
        }
    }
    table->first_at[distance + 2] = (uint32_t)(end - boards);
}

static bool build_table(void *made, Arena *arena, const TableRequest *request) {
    (void)request;
    DistanceTable *table = made;
    const unsigned cells = table->rows * table->columns;
    table->count = (uint32_t)reachable_boards(cells);
    /* One array, which may fill whole huge pages. */
    table->boards = arena_array(arena, 2 * table->count + table->count / 64 + 1, sizeof(uint64_t));
    if (table->boards == NULL) {
        return false;
    }
    table->routes = table->boards + table->count;
    table->seen = table->routes + table->count;
    for (unsigned i = 0; i < sizeof table->letters; i++) {
        table->letters[i / 4][i % 4] = move_letter((Move)(i / 4 >> (6 - i % 4 * 2) & 3));
    }
    Packed solved = 0;
    for (unsigned cell = 0; cell < cells; cell++) {
        solved |= packed_cell(name_for(table, cell), cell);
    }
    const uint32_t rank = packed_rank(solved, table->goal_blank, cells);
    table->routes[rank] = EMPTY_ROUTE;
    table->seen[rank / 64] = UINT64_C(1) << rank % 64;
    table->boards[0] = solved | (Packed)rank << RANK_AT;
    table->first_at[1] = 1;
    while (table->first_at[table->greatest + 1] < table->count) {
        /* A constant lets the compiler unroll the commonest size. */
        if (cells == 9) {
            add_layer(table, 9);
        } else {
            add_layer(table, cells);
        }
    }
    return true;
}

const DistanceTable *distance_table_shared(Resources *resources, const EpBoard *goal,
                                           const Move order[MOVE_COUNT]) {
    static const TableKind KIND = {sizeof(DistanceTable), offsetof(DistanceTable, count),
                                   build_table, NULL};
    DistanceTable key = {
        .rows = goal->rows, .columns = goal->columns, .goal_blank = board_blank(goal)};
    for (Move move = 0; move < MOVE_NONE; move++) {
        key.order[move] = order != NULL ? order[move] : move;
    }
    return resources_table(&KIND, (TableRequest){.resources = resources, .key = &key});
}

bool distance_table_serves(const DistanceTable *table, const EpBoard *goal,
                           const Move order[MOVE_COUNT]) {
    return table->rows == goal->rows && table->columns == goal->columns &&
           goal->tiles[table->goal_blank] == 0 &&
           memcmp(table->order, order, sizeof table->order) == 0;
}

void distance_table_board(const DistanceTable *table, const EpBoard *goal, uint32_t index,
                          EpBoard *board) {
    const Packed renamed = table->boards[index];
    board->rows = goal->rows;
    board->columns = goal->columns;
    for (unsigned cell = 0; cell < board_cells(goal); cell++) {
        /* The naming swaps two values, so it is its own inverse. */
        board->tiles[cell] = goal->tiles[name_for(table, packed_tile(renamed, cell))];
    }
}

/* A board in the table's terms. */
static ALWAYS_INLINE Packed rename_board(const DistanceTable *table, const EpBoard *goal,
                                         const EpBoard *board) {
    const unsigned cells = board_cells(goal);
    return cells == 9 ? rename_tiles(table, goal, board, 9)
                      : rename_tiles(table, goal, board, cells);
}

static ALWAYS_INLINE const Route *first_leg(const DistanceTable *table, Packed board) {
    return &table->routes[packed_rank(board, packed_blank(board), table->rows * table->columns)];
}

static ALWAYS_INLINE Route second_leg(const DistanceTable *table, Packed board, Route first) {
    if (table->greatest <= LEG || route_length(first) < LEG) {
        return EMPTY_ROUTE;
    }
    for (int i = 0, blank = (int)packed_blank(board); i < LEG; i++, first <<= 2) {
        const int next = blank + move_offset((Move)(first >> 62), (int)table->columns);
        board = packed_slide(board, (unsigned)next, (unsigned)blank);
        blank = next;
    }
    return *first_leg(table, board);
}

unsigned distance_table_length(const DistanceTable *table, const EpBoard *goal,
                               const EpBoard *board) {
    const Packed renamed = rename_board(table, goal, board);
    const Route first = *first_leg(table, renamed);
    return route_length(first) + route_length(second_leg(table, renamed, first));
}

/* Writes LEG + 1 letters, however short the route. */
static void spell(const DistanceTable *table, Route route, char *moves) {
    for (size_t i = 0; i < LEG; i += 4, route <<= 8) {
        memcpy(moves + i, table->letters[route >> 56], 4);
    }
}

unsigned distance_table_path(const DistanceTable *table, const EpBoard *goal, const EpBoard *board,
                             char moves[DISTANCE_TABLE_MAX_DEPTH + 1]) {
    const Packed renamed = rename_board(table, goal, board);
    const Route *first = first_leg(table, renamed);
    /* The parity check passes the time that the route takes to come from memory. */
    PREFETCH(first);
    if (!board_can_reach(board, goal)) {
        return DISTANCE_TABLE_NO_PATH;
    }
    const Route second = second_leg(table, renamed, *first);
    spell(table, *first, moves);
    if (second != EMPTY_ROUTE) {
        spell(table, second, moves + LEG);
    }
    const unsigned length = route_length(*first) + route_length(second);
    moves[length] = '\0';
    return length;
}
