/* Beam search.
 *
 * Idea: breadth-first search that keeps, of the new boards of each layer, only the `width` with the
 * least h. Among equals it keeps those produced first.
 * Guarantee: none. It is stuck when a layer has no child that is new.
 * Cost: at most `width` nodes a layer. */
#include "search/frontier.h"
#include "search/large/beam_loop.h"

enum { USUAL_WIDTH = 100 };

typedef struct {
    Search *search;
    Block scored; /* a hash set of the boards scored in this layer; no board's word is 0 */
    uint32_t depth;
} TextbookBeam;

/* Returns whether the board was new to the set. */
static bool add_once(Packed *set, size_t slots, Packed board) {
    size_t slot = (size_t)(random_next(&(Random){board}) % slots);
    while (set[slot] != 0 && set[slot] != board) {
        slot = (slot + 1) % slots;
    }
    const bool is_new = set[slot] == 0;
    set[slot] = board;
    return is_new;
}

/* Stored nodes keep no score, so it is worked out again. */
static void rescore(Search *search, Node *node) {
    EpBoard board = *search->goal;
    nodes_board(&search->nodes, node->id, &board);
    memcpy(search->board.tiles, board.tiles, sizeof board.tiles);
    search->board.blank = node->arrival.blank;
    node->score = estimator_score(&search->estimator, board.tiles);
}

/* Only looks ahead: nothing is taken or counted until the children are kept. */
static size_t score_children(void *context, int32_t *scores) {
    TextbookBeam *beam = context;
    Search *search = beam->search;
    const Mode mode = search->mode;
    const size_t slots = queue_size(search) * MOVE_COUNT * 2;
    if (!search_has_memory(search,
                           block_grow(&beam->scored, &search->budget, slots * sizeof(Packed)))) {
        return 0;
    }
    Packed *scored = memset(beam->scored.data, 0, slots * sizeof(Packed));
    size_t count = 0;
    for (NodeId id = search->frontier.head; id <= search->nodes.count; id++) {
        Node node = frontier_recall(search, id, 0, mode);
        rescore(search, &node);
        for (unsigned i = 0; i < search->move_lists[node.arrival.state].count; i++) {
            const Node child = child_node(search, &node, i, mode);
            const uint8_t *tiles = search_tiles(search, mode);
            if (!visited_find(&search->visited, &search->nodes, &child, tiles).found &&
                add_once(scored, slots, child.board)) {
                scores[count++] = (int32_t)score_moves(child.score);
            }
        }
    }
    return count;
}

static void expand_into_beam(Search *search, const Node *node, Cutoff *cutoff) {
    const Mode mode = search->mode;
    const unsigned children = expand(search, node, mode);
    for (unsigned i = 0; i < children; i++) {
        Node child = child_node(search, node, i, mode);
        const Visit visit = check_visited(search, node, &child, mode);
        if (visit.is_new && cutoff_chooses(cutoff, (int32_t)score_moves(child.score))) {
            link_to_parent(search, &child, node, mode);
            mark_visited(&child, visit, mode);
            queue_push(search, &child);
        } else if (visit.is_new) {
            step_add_child(search, &child, FATE_NOT_CHOSEN);
        }
    }
}

static size_t keep_chosen(void *context, const int32_t *scores, Cutoff cutoff) {
    TextbookBeam *beam = context;
    Search *search = beam->search;
    (void)scores;
    Node node;
    for (size_t left = queue_size(search); left > 0 && queue_pop(search, &node, search->mode);
         left--) {
        beam->depth = node.depth;
        rescore(search, &node);
        if (is_goal(search, &node, search->mode)) {
            succeed(search, node);
        } else {
            expand_into_beam(search, &node, &cutoff);
        }
    }
    return frontier_goes_on(search, queue_size(search), search->mode) ? queue_size(search) : 0;
}

static void beam_run(Search *search) {
    TextbookBeam beam = {.search = search};
    const size_t width = search->plan->width > 0 ? search->plan->width : USUAL_WIDTH;
    queue_start(search, search->start);
    if (!search->ended) {
        const Beam loop = {width, &beam, score_children, keep_chosen};
        search_has_memory(search, beam_loop(&loop, &search->budget));
    }
    block_free(&beam.scored, &search->budget);
    if (!search->ended && beam.depth < search->bounds.depth) {
        search_stop(search, EP_LIMIT_STUCK);
    }
}

const Algorithm BEAM = {
    .name = "beam",
    .title = "beam search",
    .summary = "beam search: keeps the --width best of each layer by h",
    .guarantee = GUARANTEE_NONE,
    .searches = true,
    .frontier = FRONTIER_QUEUE,
    .ignores_g = true,
    .settings = SEARCH_SETTINGS | SETTING_BIT(SETTING_HEURISTIC) | SETTING_BIT(SETTING_WIDTH),
    .prune = PRUNE_VISITED,
    .run = beam_run,
};
