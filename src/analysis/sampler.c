/* Where the boards to choose from can be numbered, their numbers are drawn without replacement,
 * which is uniform and never repeats. They can be numbered up to 10 cells, and at any size near the
 * goal. Larger boards of any depth are shuffled; those of a depth too great to list are left to
 * generate_by_walk.c.
 */
#include "analysis/sampler.h"

#include "analysis/generate_by_walk.h"
#include "base/platform/platform.h"
#include "search/variants/layers.h"
#include "solver/auto/distance_table.h"
#include "solver/settings.h"

/* Layers are listed until one has this many tiles, which takes a few milliseconds. */
enum { LISTED_TILES = 1 << 19, LARGEST_COUNTED = 20 };
/* Walks are taken to have no other ends once this many in a row have found none. */
enum { MOST_REPEATS = 10000 };

/* Boards with the numbers from `first` on. */
typedef struct BoardRange {
    void (*board_at)(const struct BoardRange *range, uint32_t number, EpBoard *board);
    const void *source;
    const EpBoard *goal;
    uint32_t first;
    uint32_t size;
} BoardRange;

/* Fisher and Yates's shuffle, stopped early. A place holds its number XOR its own index, so that
 * fresh memory is the numbers in order. */
static bool draw_distinct(Sampling *sampling, const BoardRange *range) {
    Budget *budget = resources_budget(sampling->resources);
    Block numbers = {0};
    bool going = block_reserve(&numbers, budget, (size_t)range->size * sizeof(uint32_t)) ||
                 sampling_stop(sampling, EP_LIMIT_MEMORY);
    uint32_t *places = numbers.data;
    EpBoard board = *range->goal;
    const uint64_t count = sampling->request->count;
    for (uint32_t top = 0; going && top < range->size && sampling->outcome.found < count; top++) {
        const uint32_t drawn = top + random_below(&sampling->random, range->size - top);
        range->board_at(range, range->first + (places[drawn] ^ drawn), &board);
        places[drawn] = places[top] ^ top ^ drawn;
        going = sampling_give(sampling, &board, sampling->outcome.depth);
    }
    block_free(&numbers, budget);
    return going;
}

static void note_if_short(const Sampling *sampling) {
    const SampleOutcome *outcome = &sampling->outcome;
    if (outcome->found < sampling->request->count && sampling->request->count != EVERY_BOARD) {
        sampling->sink->run_short(sampling->sink->context, outcome->depth, outcome->found);
    }
}

static bool take_from(Sampling *sampling, const BoardRange *range) {
    const uint64_t count = sampling->request->count;
    bool going = true;
    if (count == EVERY_BOARD) {
        EpBoard board = *range->goal;
        for (uint32_t i = 0; going && i < range->size; i++) {
            range->board_at(range, range->first + i, &board);
            going = sampling_give(sampling, &board, sampling->outcome.depth);
        }
    } else if ((going = draw_distinct(sampling, range))) {
        note_if_short(sampling);
    }
    return going;
}

static void begin_depth(Sampling *sampling, unsigned depth) {
    Random seeds = {.state = sampling->request->seed};
    Random stream = {.state = random_next(&seeds) ^ depth};
    sampling->random.state = random_next(&stream);
    sampling->outcome.depth = depth;
    sampling->outcome.found = 0;
}

/* The number's digits choose the blank's cell and shuffle the tiles. The last swap is not free:
 * parity, which is the range's source, decides it. */
static void arrangement_at(const BoardRange *range, uint32_t number, EpBoard *board) {
    const unsigned cells = board_cells(board);
    const unsigned blank = number % cells;
    uint8_t tiles[DISTANCE_TABLE_MAX_CELLS] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    /* As board_parity counts: the blank's colour, and the swaps that carry it from cell 0. */
    unsigned swaps = blank / board->columns + blank % board->columns + blank;
    number /= cells;
    for (unsigned left = cells - 1; left > 1; number /= left--) {
        const unsigned drawn =
            left > 2 ? number % left : (swaps + *(const unsigned *)range->source + 1) % 2;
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
    const SampleRequest *request = sampling->request;
    const unsigned parity = board_parity(&request->goal) ^ !request->solvable;
    take_from(sampling,
              &(BoardRange){.board_at = arrangement_at,
                            .source = &parity,
                            .goal = &request->goal,
                            .size = (uint32_t)reachable_boards(board_cells(&request->goal))});
}

/* Shuffles or walks, until enough distinct boards have come. */
static void take_scrambles(Sampling *sampling) {
    const SampleRequest *request = sampling->request;
    const unsigned cells = board_cells(&request->goal);
    const uint64_t all = cells <= LARGEST_COUNTED ? reachable_boards(cells) : UINT64_MAX;
    BoardSet given;
    board_set_init(&given, resources_budget(sampling->resources));
    bool going = true;
    while (going && sampling->outcome.found < request->count && sampling->outcome.found < all &&
           (request->walk == 0 || sampling->repeats < MOST_REPEATS)) {
        EpBoard board = request->goal;
        if (request->walk > 0) {
            board_walk(&board, request->walk, &sampling->random);
        } else {
            board_shuffle(&request->goal, request->solvable, &sampling->random, &board);
        }
        going = sampling_give_if_new(sampling, &given, &board);
    }
    if (going) {
        note_if_short(sampling);
    }
    board_set_free(&given);
}

static void table_board_at(const BoardRange *range, uint32_t number, EpBoard *board) {
    distance_table_board(range->source, range->goal, number, board);
}

static void take_from_table(Sampling *sampling) {
    const SampleRequest *request = sampling->request;
    const DistanceTable *table = distance_table_shared(sampling->resources, &request->goal, NULL);
    if (table == NULL) {
        sampling_stop(sampling, EP_LIMIT_MEMORY);
        return;
    }
    resources_keep_tables(sampling->resources);
    sampling->outcome.greatest = table->greatest;
    bool going = true;
    for (unsigned depth = 0; going && depth <= table->greatest; depth++) {
        if (request->depths == NULL || request->depths->holds[depth]) {
            const uint32_t first = table->first_at[depth];
            begin_depth(sampling, depth);
            going = take_from(sampling, &(BoardRange){.board_at = table_board_at,
                                                      .source = table,
                                                      .goal = &request->goal,
                                                      .first = first,
                                                      .size = table->first_at[depth + 1] - first});
        }
    }
}

/* The boards within `depth` of the goal. Those at that depth are the nodes from `first` on. */
typedef struct {
    Search search;
    unsigned depth;
    NodeId first;
    uint32_t size;
} Layers;

/* Each layer is at least half as large again as the last, so searching afresh costs little.
 * A deadline of 0 is none. */
static bool list_layers(Sampling *sampling, Layers *layers, unsigned depth, double deadline) {
    Plan limits = plan_default();
    limits.max_depth = layers->depth = depth;
    limits.max_seconds = deadline > 0 ? deadline - platform_seconds() : 0;
    const EpLimit limit = limits.max_seconds >= 0
                              ? layers_search(&layers->search, &limits, &sampling->request->goal)
                              : EP_LIMIT_TIME;
    if (limit != EP_LIMIT_NONE) {
        return sampling_stop(sampling, limit);
    }
    const Nodes *nodes = &layers->search.nodes;
    for (layers->first = nodes->count + 1;
         layers->first > 1 && nodes_at(nodes, layers->first - 1)->depth == depth;) {
        layers->first--;
    }
    layers->size = nodes->count + 1 - layers->first;
    return true;
}

/* Layers grow until the middle of the space, so those after one that is twice the request have
 * boards to spare, and walking will find enough. */
static bool is_worth_deepening(const Layers *layers, const SampleRequest *request) {
    const uint32_t size = layers->size;
    return size < LISTED_TILES / board_cells(&request->goal) || size / 2 < request->count;
}

static void layer_board_at(const BoardRange *range, uint32_t number, EpBoard *board) {
    nodes_board(range->source, number, board);
}

/* Depths must come in rising order. */
static bool take_at_depth(Sampling *sampling, Layers *layers, unsigned depth) {
    const SampleRequest *request = sampling->request;
    const double deadline = platform_seconds() + request->max_seconds;
    begin_depth(sampling, depth);
    while (layers->depth < depth && is_worth_deepening(layers, request)) {
        const unsigned next = request->count == EVERY_BOARD ? depth : layers->depth + 1;
        if (!sampling_pause(sampling) || !list_layers(sampling, layers, next, deadline)) {
            return false;
        }
    }
    if (layers->depth < depth) {
        return generate_by_walk(sampling);
    }
    return layers->size == 0 || take_from(sampling, &(BoardRange){.board_at = layer_board_at,
                                                                  .source = &layers->search.nodes,
                                                                  .goal = &request->goal,
                                                                  .first = layers->first,
                                                                  .size = layers->size});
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
    const SampleRequest *request = sampling->request;
    Layers layers;
    search_init(&layers.search, sampling->resources,
                &(Observer){.stop = sampling->sink->observer.stop});
    bool going = list_layers(sampling, &layers, 0, 0);
    sampling->outcome.greatest = distance_bound(&request->goal);
    for (unsigned depth = depths_next(request->depths, 0);
         going && depth < DEPTH_END && depth <= sampling->outcome.greatest;
         depth = depths_next(request->depths, depth + 1)) {
        going = take_at_depth(sampling, &layers, depth);
    }
    search_destroy(&layers.search);
}

SampleOutcome sampler_run(Resources *resources, const SampleRequest *request,
                          const SampleSink *sink) {
    Sampling sampling = {.resources = resources,
                         .request = request,
                         .sink = sink,
                         .outcome = {.greatest = DEPTH_UNKNOWN}};
    const bool is_small = board_cells(&request->goal) <= DISTANCE_TABLE_MAX_CELLS;
    const bool by_depth =
        request->depths != NULL || (request->count == EVERY_BOARD && request->solvable);
    sampling.solver = request->expanded != NULL ? solver_new(resources, &sink->observer) : NULL;
    begin_depth(&sampling, DEPTH_UNKNOWN);
    if (by_depth) {
        (is_small ? take_from_table : take_at_depths)(&sampling);
    } else {
        (is_small && request->walk == 0 ? take_arrangements : take_scrambles)(&sampling);
    }
    solver_free(sampling.solver);
    return sampling.outcome;
}
