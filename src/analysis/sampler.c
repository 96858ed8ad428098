/* Where the boards to choose from can be numbered, their numbers are dealt like cards, which is
 * uniform and never repeats. They can be numbered up to 10 cells, and at any size near the goal.
 * Larger boards of any depth are shuffled; those of a depth too great to list are left to climb.c.
 */
#include "analysis/sampling.h"

#include "base/platform/platform.h"

/* Layers are listed until one has this many tiles, which takes a few milliseconds. */
enum { LISTED_TILES = 1 << 19, POLL_INTERVAL = 1 << 14, LARGEST_COUNTED = 20 };

/* Boards with the numbers from `first` on. */
typedef struct Stock {
    void (*board_at)(const struct Stock *stock, uint32_t number, EpBoard *board);
    const void *source;
    const EpBoard *goal;
    uint32_t first;
    uint32_t size;
} Stock;

/* Fisher and Yates's shuffle, stopped early. A place holds its card XOR its own number, so that
 * fresh memory is a deck in order. */
static bool deal(Sampling *sampling, const Stock *stock, uint32_t count) {
    Budget *budget = engine_budget(sampling->engine);
    Block deck = {0};
    bool going = block_reserve(&deck, budget, (size_t)stock->size * sizeof(uint32_t)) ||
                 sampling_stop(sampling, EP_LIMIT_MEMORY);
    uint32_t *places = deck.data;
    EpBoard board = *stock->goal;
    for (uint32_t top = 0; going && top < count; top++) {
        const uint32_t drawn = top + random_below(&sampling->random, stock->size - top);
        stock->board_at(stock, stock->first + (places[drawn] ^ drawn), &board);
        places[drawn] = places[top] ^ top ^ drawn;
        going = sampling_give(sampling, &board, sampling->outcome.depth);
    }
    block_free(&deck, budget);
    return going;
}

static void note_if_short(const Sampling *sampling) {
    const SampleOutcome *outcome = &sampling->outcome;
    if (outcome->found < sampling->order->count && sampling->order->count != EVERY_BOARD) {
        sampling->sink->run_short(sampling->sink->context, outcome->depth, outcome->found);
    }
}

static bool take_from(Sampling *sampling, const Stock *stock) {
    const uint64_t count = sampling->order->count;
    bool going = true;
    if (count == EVERY_BOARD) {
        EpBoard board = *stock->goal;
        for (uint32_t i = 0; going && i < stock->size; i++) {
            stock->board_at(stock, stock->first + i, &board);
            going = sampling_give(sampling, &board, sampling->outcome.depth);
        }
    } else if ((going =
                    deal(sampling, stock, count < stock->size ? (uint32_t)count : stock->size))) {
        note_if_short(sampling);
    }
    return going;
}

static void begin_depth(Sampling *sampling, unsigned depth) {
    Random seeds = {.state = sampling->order->seed};
    Random stream = {.state = random_next(&seeds) ^ depth};
    sampling->random.state = random_next(&stream);
    sampling->outcome.depth = depth;
    sampling->outcome.found = 0;
}

/* The number's digits choose the blank's cell and shuffle the tiles. The last swap is not free:
 * parity, which is the stock's source, decides it. */
static void arrangement_at(const Stock *stock, uint32_t number, EpBoard *board) {
    const unsigned cells = board_cells(board);
    const unsigned blank = number % cells;
    uint8_t tiles[DISTANCE_TABLE_MAX_CELLS] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    /* As board_parity counts: the blank's colour, and the swaps that carry it from cell 0. */
    unsigned swaps = blank / board->columns + blank % board->columns + blank;
    number /= cells;
    for (unsigned left = cells - 1; left > 1; number /= left--) {
        const unsigned drawn =
            left > 2 ? number % left : (swaps + *(const unsigned *)stock->source + 1) % 2;
        const uint8_t tile = tiles[drawn];
        tiles[drawn] = tiles[left - 1];
        tiles[left - 1] = tile;
        swaps += drawn != left - 1;
    }
    for (unsigned i = 0; i + 1 < cells; i++) {
        board->tiles[i + (i >= blank)] = tiles[i];
    }
    board->tiles[blank] = 0;
}

static void take_arrangements(Sampling *sampling) {
    const SampleOrder *order = sampling->order;
    const unsigned parity = board_parity(&order->goal) ^ !order->solvable;
    take_from(sampling, &(Stock){.board_at = arrangement_at,
                                 .source = &parity,
                                 .goal = &order->goal,
                                 .size = (uint32_t)reachable_boards(board_cells(&order->goal))});
}

static void take_shuffles(Sampling *sampling) {
    const SampleOrder *order = sampling->order;
    const unsigned cells = board_cells(&order->goal);
    const uint64_t all = cells <= LARGEST_COUNTED ? reachable_boards(cells) : UINT64_MAX;
    BoardSet given;
    board_set_init(&given, &order->goal, false, engine_budget(sampling->engine));
    bool going = true;
    while (going && sampling->outcome.found < order->count && sampling->outcome.found < all) {
        EpBoard board;
        board_shuffle(&order->goal, order->solvable, &sampling->random, &board);
        going = sampling_give_if_new(sampling, &given, &board);
    }
    if (going) {
        note_if_short(sampling);
    }
    board_set_free(&given);
}

static void space_board_at(const Stock *stock, uint32_t number, EpBoard *board) {
    distance_table_board(stock->source, stock->goal, number, board);
}

static void take_from_space(Sampling *sampling) {
    const SampleOrder *order = sampling->order;
    const DistanceTable *space = engine_distance_table(sampling->engine, &order->goal);
    if (space == NULL) {
        sampling_stop(sampling, EP_LIMIT_MEMORY);
        return;
    }
    sampling->outcome.greatest = space->greatest;
    bool going = true;
    for (unsigned depth = 0; going && depth <= space->greatest; depth++) {
        if (order->depths == NULL || order->depths->holds[depth]) {
            const uint32_t first = space->first_at[depth];
            begin_depth(sampling, depth);
            going = take_from(sampling, &(Stock){.board_at = space_board_at,
                                                 .source = space,
                                                 .goal = &order->goal,
                                                 .first = first,
                                                 .size = space->first_at[depth + 1] - first});
        }
    }
}

/* A breadth-first search from the goal. Its last layer is the boards from `first` on. */
typedef struct {
    BoardSet reached;
    unsigned depth;
    uint32_t first;
} Layers;

static uint32_t layer_size(const Layers *layers) {
    return board_set_size(&layers->reached) - layers->first;
}

static bool deepen(Sampling *sampling, Layers *layers, double deadline) {
    const uint32_t end = board_set_size(&layers->reached);
    EpBoard board = sampling->order->goal;
    for (uint32_t i = layers->first; i < end; i++) {
        if (i % POLL_INTERVAL == POLL_INTERVAL - 1 &&
            (!sampling_pause(sampling) || platform_seconds() > deadline)) {
            return sampling_stop(sampling, EP_LIMIT_TIME);
        }
        board_set_get(&layers->reached, i, &board);
        unsigned blank = board_blank(&board);
        for (Move move = 0; move < MOVE_NONE; move++) {
            if (board_move(&board, &blank, move) != 0) {
                if (board_set_add(&layers->reached, &board) == ADDED_NO_MEMORY) {
                    return sampling_stop(sampling, EP_LIMIT_MEMORY);
                }
                board_move(&board, &blank, move_opposite(move));
            }
        }
    }
    layers->first = end;
    layers->depth++;
    return true;
}

/* Layers grow until the middle of the space, so those after one that is twice the order have
 * boards to spare, and climbing will find enough. */
static bool is_worth_deepening(const Layers *layers, const SampleOrder *order) {
    const uint32_t size = layer_size(layers);
    return size < LISTED_TILES / board_cells(&order->goal) || size / 2 < order->count;
}

static void layer_board_at(const Stock *stock, uint32_t number, EpBoard *board) {
    board_set_get(stock->source, number, board);
}

/* Depths must come in rising order. */
static bool take_at_depth(Sampling *sampling, Layers *layers, unsigned depth) {
    const SampleOrder *order = sampling->order;
    const double deadline = platform_seconds() + order->max_seconds;
    begin_depth(sampling, depth);
    while (layers->depth < depth && is_worth_deepening(layers, order)) {
        if (!deepen(sampling, layers, deadline)) {
            return false;
        }
    }
    if (layers->depth < depth) {
        return sampling_climb(sampling);
    }
    return layer_size(layers) == 0 || take_from(sampling, &(Stock){.board_at = layer_board_at,
                                                                   .source = &layers->reached,
                                                                   .goal = &order->goal,
                                                                   .first = layers->first,
                                                                   .size = layer_size(layers)});
}

static unsigned steps_to_edge(unsigned place, unsigned side) {
    return place < side - 1 - place ? place : side - 1 - place;
}

/* Complete searches have found the greatest distance from a goal with the blank in a corner (OEIS
 * A151944). Any other goal is as far from such a one as its blank is from a corner. */
static unsigned distance_bound(const EpBoard *goal) {
    static const struct {
        uint8_t shorter_side;
        uint8_t cells;
        uint8_t greatest;
    } KNOWN[] = {{2, 12, 80}, {2, 14, 108}, {2, 16, 140}, {3, 12, 53}, {3, 15, 84}, {4, 16, 80}};
    const unsigned shorter_side = goal->rows < goal->columns ? goal->rows : goal->columns;
    const unsigned blank = board_blank(goal);
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++) {
        if (KNOWN[i].shorter_side == shorter_side && KNOWN[i].cells == board_cells(goal)) {
            return KNOWN[i].greatest + steps_to_edge(blank / goal->columns, goal->rows) +
                   steps_to_edge(blank % goal->columns, goal->columns);
        }
    }
    return DEPTH_UNKNOWN;
}

static void take_at_depths(Sampling *sampling) {
    const SampleOrder *order = sampling->order;
    Layers layers = {0};
    board_set_init(&layers.reached, &order->goal, true, engine_budget(sampling->engine));
    bool going = board_set_add(&layers.reached, &order->goal) == ADDED_NEW ||
                 sampling_stop(sampling, EP_LIMIT_MEMORY);
    sampling->outcome.greatest = distance_bound(&order->goal);
    for (unsigned depth = depths_next(order->depths, 0);
         going && depth < DEPTH_END && depth <= sampling->outcome.greatest;
         depth = depths_next(order->depths, depth + 1)) {
        going = take_at_depth(sampling, &layers, depth);
    }
    board_set_free(&layers.reached);
}

SampleOutcome sampler_run(Engine *engine, const SampleOrder *order, const SampleSink *sink) {
    Sampling sampling = {
        .engine = engine, .order = order, .sink = sink, .outcome = {.greatest = DEPTH_UNKNOWN}};
    const bool is_small = board_cells(&order->goal) <= DISTANCE_TABLE_MAX_CELLS;
    const bool by_depth = order->depths != NULL || (order->count == EVERY_BOARD && order->solvable);
    begin_depth(&sampling, DEPTH_UNKNOWN);
    if (by_depth) {
        (is_small ? take_from_space : take_at_depths)(&sampling);
    } else {
        (is_small ? take_arrangements : take_shuffles)(&sampling);
    }
    return sampling.outcome;
}
