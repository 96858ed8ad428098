/* A plan says which search to run, under which conventions and limits. */
#ifndef SEARCH_CORE_PLAN_H
#define SEARCH_CORE_PLAN_H

#include "heuristic/heuristic.h"
#include "puzzle/puzzle.h"

typedef enum { GOAL_TEST_EXPAND, GOAL_TEST_GENERATE } GoalTest;
typedef enum {
    PRUNE_VISITED,
    PRUNE_CLOSED,
    PRUNE_PATH,
    PRUNE_PARENT,
    PRUNE_NONE,
    PRUNE_MOVES
} Prune;
typedef enum { TIE_DEEP, TIE_FIFO, TIE_LIFO } TieBreak;

typedef enum {
    SETTING_ALGO,
    SETTING_HEURISTIC,
    SETTING_WEIGHT,
    SETTING_ORDER,
    SETTING_GOAL_TEST,
    SETTING_PRUNE,
    SETTING_TIE_BREAK,
    SETTING_MAX_DEPTH,
    SETTING_MAX_NODES,
    SETTING_MAX_TIME,
    SETTING_MAX_MEMORY,
    SETTING_COUNT
} Setting;

/* A set of settings, one bit each. */
typedef unsigned Settings;
#define SETTING_BIT(setting) (1U << (setting))

/* What every search takes. */
#define SEARCH_SETTINGS                                                                            \
    (SETTING_BIT(SETTING_ORDER) | SETTING_BIT(SETTING_MAX_DEPTH) |                                 \
     SETTING_BIT(SETTING_MAX_NODES) | SETTING_BIT(SETTING_MAX_TIME) |                              \
     SETTING_BIT(SETTING_MAX_MEMORY))

/* Each is indexed by its enum and NULL-terminated. */
extern const char *const GOAL_TEST_NAMES[];
extern const char *const PRUNE_NAMES[];
extern const char *const TIE_BREAK_NAMES[];
extern const char *const SETTING_NAMES[];

typedef enum { FRONTIER_QUEUE, FRONTIER_STACK, FRONTIER_PRIORITY } FrontierKind;

typedef struct Search Search;

typedef struct {
    const char *name;
    const char *alias;   /* or NULL */
    const char *title;   /* as in "Solved by breadth-first search" */
    const char *summary; /* one line of help */
    bool shortest;       /* given an admissible heuristic and a weight of 1 */
    bool searches;       /* has nodes to count and steps to observe */
    FrontierKind frontier;
    bool needs_shorter; /* a shorter path to a known board is searched again */
    bool prunes_moves;  /* accepts PRUNE_MOVES */
    Settings settings;  /* those that apply to it */
    Prune prune;        /* its default */
    void (*run)(Search *search);
} Algorithm;

/* NULL-terminated; the first is the default. */
extern const Algorithm *const ALGORITHMS[];

extern const Algorithm AUTO, BFS, DFS, IDS, ASTAR, GREEDY, BIDIRECTIONAL, DFBNB, IDASTAR, REDUCE;

const Algorithm *algorithm_find(const char *name, EpError *error);

static inline bool algorithm_takes(const Algorithm *algorithm, Setting setting) {
    return (algorithm->settings & SETTING_BIT(setting)) != 0;
}

#define NO_DEPTH_LIMIT UINT32_MAX
#define NO_NODE_LIMIT UINT64_MAX

typedef struct {
    const Algorithm *algorithm;
    const Heuristic *heuristic;
    uint32_t weight; /* in millionths, so that a decimal is exact */
    Move order[MOVE_COUNT];
    GoalTest goal_test;
    Prune prune;
    TieBreak tie_break;
    uint32_t max_depth;
    uint64_t max_nodes;
    double max_seconds; /* 0: no limit */
    size_t max_memory;  /* 0: only the limit on all searches together */
    Settings given;     /* those that plan_set has set */
    bool timed;         /* fill in EpResult.seconds; the clock costs more than a table look-up */
} Plan;

/* `auto` with no limits, timed. */
Plan plan_default(void);

/* Finds a setting by its option's name, without the dashes. */
bool setting_find(const char *name, Setting *setting, EpError *error);

/* A refused value changes nothing, and the message names the option. */
bool plan_set(Plan *plan, Setting setting, const char *value, EpError *error);

/* Makes a plan ready to run, once all is set: `auto` with a heuristic or weight becomes `astar`,
 * and whatever was not given or does not apply takes the algorithm's default.
 * Returns the given settings that do not apply. */
Settings plan_settle(Plan *plan);

static inline bool plan_is_informed(const Plan *plan) {
    return algorithm_takes(plan->algorithm, SETTING_HEURISTIC);
}

/* Whether a settled plan guarantees a shortest path. */
bool plan_is_shortest(const Plan *plan);

#endif
