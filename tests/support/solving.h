/* What the tests of the searches share: plans from text, seeded boards, and checks of a result. */
#ifndef SUPPORT_SOLVING_H
#define SUPPORT_SOLVING_H

#include "solver/solver.h"
#include "support/oracle.h"
#include "support/test.h"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define UNDER_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define UNDER_SANITIZER
#endif
#endif

/* The longest sweeps take one case in this many where a sanitizer slows them. */
#ifdef UNDER_SANITIZER
enum { THINNING = 7 };
#else
enum { THINNING = 1 };
#endif

/* A settled plan from settings such as "algo=astar h=zero". */
Plan plan_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* Resources with one solver. */
typedef struct {
    Resources *resources;
    Solver *solver;
} Rig;

/* The arguments are those of resources_new and solver_new. */
Rig rig_new(size_t max_memory, unsigned jobs, const Observer *observer);
void rig_free(Rig *rig);

/* Asks for every step and looks at none, which takes a search off its quickest path. */
extern const Observer IDLE_OBSERVER;

/* Any arrangement, with the blank in a given cell or anywhere. */
EpBoard goal_with_blank(unsigned rows, unsigned columns, unsigned blank, Random *random);
EpBoard random_goal(unsigned rows, unsigned columns, Random *random);

/* The end of a walk that never steps straight back. */
EpBoard random_walk(const EpBoard *from, unsigned moves, Random *random);

/* A permutation of "UDLR". */
typedef struct {
    char letters[MOVE_COUNT + 1];
} MoveOrder;

MoveOrder random_order(Random *random);

typedef struct {
    const Plan *plan;
    const EpBoard *start;
    const EpBoard *goal;
} Question;

/* Fails the test unless `holds`, with a command that asks the same question. */
#define assert_about(question, holds) check_about(question, holds, #holds, __FILE__, __LINE__)
void check_about(Question question, bool holds, const char *claim, const char *file, int line);

EpResult ask(const Rig *rig, Question question);

/* Asks, and fails the test unless the answer is a path that replays to the goal. */
EpResult ask_for_path(const Rig *rig, Question question);

/* Fails the test unless the outcome, the path and all five counts are equal. */
void assert_same_search(Question question, const EpResult *first, const EpResult *second);

/* Fails the test unless the settings give a shortest path from every board to a small goal. */
void assert_true_lengths(const char *goal_text, const char *settings);

#endif
