/* One search in progress: its question, its working memory, its counts and how it ended.
 *
 * An algorithm is a function of a Search. It takes nodes from a frontier (frontier.h) and expands
 * them (expand.h); those steps do the counting, apply the conventions and limits, and tell the
 * observer, so that each algorithm is only its own idea. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/core/move_table.h"
#include "search/core/open_list.h"
#include "search/visited.h"
#include "solver/engine.h"

/* A node in hand. What outlasts its turn is its StoredNode. */
typedef struct {
    Packed board;      /* of a wide board, a hash of its tiles */
    Successor arrival; /* the blank's cell, the move that led here, and the move_table's state */
    uint32_t depth;
    Score score;
    NodeId id;
} Node;

typedef enum {
    SCORING_NONE,
    SCORING_SUM, /* on a board of one word, by a heuristic that needs only the tile that moved */
    SCORING_ANY
} Scoring;

typedef enum { FORWARD, BACKWARD } Direction;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): one a thread, grouped by purpose */
struct Search {
    /* The question. */
    const Plan *plan;
    const EpBoard *start;
    const EpBoard *goal;
    Packed goal_board;
    const MoveList *move_lists;
    bool wide;
    Scoring scoring;
    bool keeps_shorter; /* a shorter path to a known board is searched again */
    uint32_t depth_bound;
    uint32_t cost_bound; /* on g + h */
    uint32_t next_bound; /* the least g + h that was over it */

    /* The answer so far. */
    EpResult result;
    bool ended;
    Block moves;

    /* Nodes and frontiers. The queue is the stored nodes themselves, from `head` on. */
    Visited visited;
    NodeId head;
    Block stack;
    size_t stack_size;
    OpenList open;
    size_t outdated; /* entries of `open` whose node was since pushed again */
    NodeId last_taken;
    Block sweep_stack;
    Block trail; /* the move at each depth, where no nodes are stored */

    /* The half of a bidirectional search that is resting. */
    Direction direction;
    Visited other_visited;
    NodeId other_head;

    /* Limits are looked at, and room is made, when this many nodes have been expanded. */
    uint64_t checkpoint;
    uint64_t next_poll;
    double began;
    double next_report;

    Observer observer;
    bool observed;
    bool step_pending;
    Step step;
    Move last_move; /* that of the child with which the last expansion ended early, if it did */

    Engine *engine;
    const DistanceTable *space; /* the last one used, to spare the engine's lock */
    char looked_up[DISTANCE_TABLE_MAX_DEPTH + 1];
    Budget budget;
    MoveTable move_table;
    Estimator estimator;
    uint8_t child_tiles[EP_MAX_CELLS]; /* of the last wide child produced */
};

/* A board as Node.board holds it. */
Packed search_board_word(const EpBoard *board);

/* NULL when out of memory. */
Search *search_new(Budget *shared);
void search_free(Search *search);

/* Gives back the working memory; the result stays. */
void search_free_memory(Search *search);

/* Poses a new question, with no counts yet. */
void search_begin(Search *search, const Plan *plan, const EpBoard *start, const EpBoard *goal);

/* Readies the search for a plan whose algorithm `searches`. The counts and the clock run on, so one
 * algorithm can call on another. False once the search has ended. */
bool search_prepare(Search *search, const Plan *plan);

/* Prepares for such a plan and runs it. */
void search_run(Search *search, const Plan *plan);

/* Forgets all nodes and puts a root on the frontier. False once the search has ended. */
bool search_from(Search *search, const EpBoard *root);

/* Raises the result's memory figure to what the present nodes need. */
void search_note_memory(Search *search);

/* Ends the search with the path to `goal`, or if that is NO_NODE, with the trail. */
void search_trace_back(Search *search, NodeId goal, uint32_t depth);

/* Ends the search as solved and returns where to write the path, or NULL if memory is refused. */
char *search_alloc_path(Search *search, size_t length);

void search_stop(Search *search, EpLimit limit);

/* Takes up an ended search again. A path that it found stays in the result. */
void search_resume(Search *search);

/* The time limit or request to stop that now applies, if any. Any thread may ask. */
EpLimit search_interruption(const Search *search);

/* Tells the observer how far things are, if it is time to. */
void search_report(Search *search, Progress progress);

/* Does both of those, and ends the search if it must. False if it has. */
bool search_poll(Search *search, uint64_t expanded);

/* Lets a table be built under this search's limits, with its progress reported. */
ProgressCallback search_progress_callback(Search *search);

/* Makes the estimator ready. False once the search has ended. */
bool search_prepare_estimator(Search *search, const Heuristic *heuristic, const EpBoard *goal);

/* Pieces of algorithms that others build on. */

/* Depth-first search from the start, no deeper than search->depth_bound. */
void dfs_within_depth(Search *search);

/* Goes on depth-first among nodes whose g + h is within search->cost_bound, up to the next goal. */
void idastar_next_goal(Search *search);

/* Best-first search from the start, by g + weight * h or by h alone. */
void astar_best_first(Search *search, bool counts_g);

#endif
