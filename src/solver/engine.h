/* What all the searches of one run share: the memory budget, the cores, and the tables.
 *
 * A table is made when first asked for and lasts as long as the engine. While one thread makes it,
 * others that ask for any table wait. NULL means that memory was refused or progress ran out. */
#ifndef SOLVER_ENGINE_H
#define SOLVER_ENGINE_H

#include "heuristic/pdb/pattern_set.h"
#include "search/core/move_table.h"
#include "solver/distance_table.h"
#include "solver/run_alone_lock.h"

typedef struct Engine Engine;

/* `max_memory` binds all searches and tables together, and `jobs` is the most threads that work
 * on one board or table; 0 is the default of each. NULL when out of memory. */
Engine *engine_new(size_t max_memory, unsigned jobs);
void engine_free(Engine *engine);

/* For whatever else grows with a job and should count against the same limit. */
Budget *engine_budget(Engine *engine);

/* The whole space of a goal of up to DISTANCE_TABLE_MAX_CELLS, with paths in the default order or
 * another.
 */
const DistanceTable *engine_distance_table(Engine *engine, const EpBoard *goal);
const DistanceTable *engine_ordered_space(Engine *engine, const EpBoard *goal,
                                          const Move order[MOVE_COUNT]);

const MoveTable *engine_automaton(Engine *engine, const MoveTableKey *kind);

const PatternSet *engine_patterns(Engine *engine, const EpBoard *goal, PatternTier tier,
                                  ProgressCallback progress);

/* What `auto` has spent on the goals of one size that have their blank in one cell, and what it has
 * learnt of their tables. */
typedef struct {
    atomic_uint_least64_t nanoseconds; /* estimated, since the last better table was made */
    atomic_uint rung;                  /* how far up its ladder of tables it has come */
    atomic_uint refused;               /* a bit for each rung that could not be had */
} TableUsage;

TableUsage *engine_usage(Engine *engine, const EpBoard *goal);

/* Whether a file of huge tables exists for the goal, and is not known to be damaged. */
bool engine_has_stored_patterns(Engine *engine, const EpBoard *goal);

/* Loads that file. Only the caller that finds it damaged gets a message in `damage`. */
const PatternSet *engine_stored_patterns(Engine *engine, ProgressCallback progress,
                                         EpError *damage);

/* For a caller that finds that the file has changed since; likewise. */
void engine_drop_stored_patterns(Engine *engine, EpError *damage);

RunAloneLock *engine_door(Engine *engine);

unsigned engine_jobs(Engine *engine);

/* The threads that the calling search may use: its own, and one for each idle job. */
unsigned engine_spare_jobs(Engine *engine);

#endif
