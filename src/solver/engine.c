#include "solver/engine.h"

#include "base/error.h"
#include "base/number.h"
#include "base/platform/platform.h"
#include "base/threads.h"
#include "heuristic/pdb/table_file.h"
#include "search/core/plan.h"

#include <stdlib.h>
#include <string.h>

/* One table; exactly one member is in use. */
typedef struct Shelved {
    struct Shelved *next;
    DistanceTable space;
    MoveTable move_table;
    PatternSet *patterns;
} Shelved;

typedef enum { FILE_UNKNOWN, FILE_PRESENT, FILE_UNUSABLE } FileState;

struct Engine {
    Budget budget;
    atomic_uint jobs;

    Monitor shelf_lock;
    Shelved *shelf;
    FileState stored;

    RunAloneLock door;

    /* By rows, columns and blank; a board of one word has sides from 2 to 8. */
    TableUsage ledgers[PACKED_MAX_CELLS / 2 - 1][PACKED_MAX_CELLS / 2 - 1][PACKED_MAX_CELLS];
};

Engine *engine_new(size_t max_memory, unsigned jobs) {
    Engine *engine = calloc(1, sizeof *engine);
    if (engine == NULL) {
        return NULL;
    }
    budget_init(&engine->budget, NULL, max_memory);
    atomic_init(&engine->jobs, jobs);
    if (monitor_init(&engine->shelf_lock)) {
        if (monitor_init(&engine->door.lock)) {
            return engine;
        }
        monitor_destroy(&engine->shelf_lock);
    }
    free(engine);
    return NULL;
}

static void discard(Engine *engine, Shelved *item) {
    distance_table_free(&item->space, &engine->budget);
    block_free(&item->move_table.move_lists, &engine->budget);
    pattern_set_free(item->patterns);
    free(item);
}

void engine_free(Engine *engine) {
    if (engine == NULL) {
        return;
    }
    while (engine->shelf != NULL) {
        Shelved *item = engine->shelf;
        engine->shelf = item->next;
        discard(engine, item);
    }
    monitor_destroy(&engine->shelf_lock);
    monitor_destroy(&engine->door.lock);
    free(engine);
}

Budget *engine_budget(Engine *engine) {
    return &engine->budget;
}

unsigned engine_jobs(Engine *engine) {
    if (atomic_load(&engine->jobs) == 0) {
        atomic_store(&engine->jobs, (unsigned)lesser(platform_cores(), MAX_JOBS));
    }
    return atomic_load(&engine->jobs);
}

/* What is asked of the shelf: how to know the table, and how to make it. */
typedef struct Request {
    bool (*matches)(const Shelved *item, const struct Request *request);
    bool (*make)(Engine *engine, Shelved *item, const struct Request *request);
    const EpBoard *goal;
    const Move *order;
    const MoveTableKey *kind;
    Partition partition;
    ProgressCallback progress;
    EpError *damage;
} Request;

static const Shelved *fetch(Engine *engine, const Request *request) {
    monitor_enter(&engine->shelf_lock);
    Shelved *item = engine->shelf;
    while (item != NULL && !request->matches(item, request)) {
        item = item->next;
    }
    if (item == NULL && (item = calloc(1, sizeof *item)) != NULL) {
        if (request->make(engine, item, request)) {
            item->next = engine->shelf;
            engine->shelf = item;
        } else {
            discard(engine, item);
            item = NULL;
        }
    }
    monitor_leave(&engine->shelf_lock);
    return item;
}

static bool is_space(const Shelved *item, const Request *request) {
    return distance_table_serves(&item->space, request->goal, request->order);
}

static bool make_space(Engine *engine, Shelved *item, const Request *request) {
    return distance_table_build(&item->space, request->goal, request->order, &engine->budget);
}

const DistanceTable *engine_ordered_space(Engine *engine, const EpBoard *goal,
                                          const Move order[MOVE_COUNT]) {
    const Shelved *item =
        fetch(engine, &(Request){is_space, make_space, .goal = goal, .order = order});
    return item != NULL ? &item->space : NULL;
}

const DistanceTable *engine_distance_table(Engine *engine, const EpBoard *goal) {
    const Plan plan = plan_default();
    return engine_ordered_space(engine, goal, plan.order);
}

static bool is_automaton(const Shelved *item, const Request *request) {
    return move_table_is(&item->move_table, request->kind);
}

static bool make_automaton(Engine *engine, Shelved *item, const Request *request) {
    return move_table_build_pruning(&item->move_table, request->kind, &engine->budget);
}

const MoveTable *engine_automaton(Engine *engine, const MoveTableKey *kind) {
    const Shelved *item = fetch(engine, &(Request){is_automaton, make_automaton, .kind = kind});
    return item != NULL ? &item->move_table : NULL;
}

static bool is_patterns(const Shelved *item, const Request *request) {
    return item->patterns != NULL &&
           partition_equal(&item->patterns->partition, &request->partition) &&
           platform_mapping_is_intact(&item->patterns->file);
}

static bool build_patterns(Engine *engine, Shelved *item, const Request *request) {
    item->patterns = pattern_set_new(&request->partition, &engine->budget);
    return item->patterns != NULL &&
           pattern_set_fill(item->patterns, engine_jobs(engine), request->progress);
}

const PatternSet *engine_patterns(Engine *engine, const EpBoard *goal, PatternTier tier,
                                  ProgressCallback progress) {
    const Shelved *item = fetch(engine, &(Request){is_patterns, build_patterns,
                                                   .partition = partition_of(family_of(goal), tier),
                                                   .progress = progress});
    return item != NULL ? item->patterns : NULL;
}

static FILE *open_stored(TablePaths *paths) {
    return table_paths(paths) ? fopen(paths->file, "rb") : NULL;
}

bool engine_has_stored_patterns(Engine *engine, const EpBoard *goal) {
    if (!family_equal(family_of(goal), STORED_FAMILY)) {
        return false;
    }
    monitor_enter(&engine->shelf_lock);
    if (engine->stored == FILE_UNKNOWN) {
        TablePaths paths;
        FILE *file = open_stored(&paths);
        engine->stored = file != NULL ? FILE_PRESENT : FILE_UNUSABLE;
        if (file != NULL) {
            fclose(file);
        }
    }
    const bool present = engine->stored == FILE_PRESENT;
    monitor_leave(&engine->shelf_lock);
    return present;
}

static void give_up_stored(Engine *engine, const char *cause, EpError *damage) {
    engine->stored = FILE_UNUSABLE;
    error_set(damage,
              "the file of tables cannot be used (%.80s), so tables are built in memory; "
              "'eightpuzzle tables build' replaces it",
              cause);
}

static bool load_patterns(Engine *engine, Shelved *item, const Request *request) {
    TablePaths paths;
    FILE *file = engine->stored == FILE_PRESENT ? open_stored(&paths) : NULL;
    if (file == NULL) {
        engine->stored = FILE_UNUSABLE;
        return false;
    }
    EpError cause;
    item->patterns = pattern_set_new(&request->partition, &engine->budget);
    const bool loaded =
        item->patterns != NULL && table_file_read(file, item->patterns, request->progress, &cause);
    fclose(file);
    if (!loaded && item->patterns != NULL && progress_goes_on(request->progress, 1)) {
        give_up_stored(engine, cause.message, request->damage);
    }
    return loaded;
}

const PatternSet *engine_stored_patterns(Engine *engine, ProgressCallback progress,
                                         EpError *damage) {
    const Shelved *item =
        fetch(engine, &(Request){is_patterns, load_patterns,
                                 .partition = partition_of(STORED_FAMILY, PATTERNS_HUGE),
                                 .progress = progress, .damage = damage});
    return item != NULL ? item->patterns : NULL;
}

void engine_drop_stored_patterns(Engine *engine, EpError *damage) {
    monitor_enter(&engine->shelf_lock);
    if (engine->stored == FILE_PRESENT) {
        give_up_stored(engine, "it has changed while in use", damage);
    }
    monitor_leave(&engine->shelf_lock);
}

TableUsage *engine_usage(Engine *engine, const EpBoard *goal) {
    if (board_cells(goal) > DISTANCE_TABLE_MAX_CELLS) {
        const Family family = family_of(goal);
        return &engine->ledgers[family.rows - 2][family.columns - 2][family.blank];
    }
    return &engine->ledgers[goal->rows - 2][goal->columns - 2][board_blank(goal)];
}

RunAloneLock *engine_door(Engine *engine) {
    return &engine->door;
}

unsigned engine_spare_jobs(Engine *engine) {
    const unsigned running = door_running(&engine->door);
    const unsigned others = running > 0 ? running - 1 : 0;
    return engine_jobs(engine) > others ? engine_jobs(engine) - others : 1;
}
