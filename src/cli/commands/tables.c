#include "cli/console.h"
#include "cli/options.h"
#include "report/format/escape.h"
#include "report/format/quantity.h"

#include "base/platform/platform.h"
#include "heuristic/pdb/table_file.h"

#include <errno.h>

/* In the order of the command's actions. */
enum { TABLES_BUILD, TABLES_LIST };

typedef struct {
    TablePaths paths;
    Budget budget;
    PatternSet *set;
    double began;
} Tables;

static bool show_progress(void *context, double share_done) {
    Tables *tables = context;
    const Progress progress = {.seconds = platform_seconds() - tables->began,
                               .memory = atomic_load(&tables->budget.used),
                               .building = true,
                               .share_done = share_done};
    console_progress(&progress, 0);
    return !console_stopped();
}

static bool until_stopped(void *context, double share_done) {
    (void)context;
    (void)share_done;
    return !console_stopped();
}

/* One line of standard output: a path, then what is to be said of it. */
static void print_entry(const char *path, const char *state) {
    Text line = {0};
    text_escape(&line, path, ESCAPE_PLAIN);
    text_format(&line, ": %s\n", state);
    console_flush(&line);
    text_free(&line);
}

static ExitStatus refuse_memory(Tables *tables) {
    console_say("the tables need about 190 MiB, and 370 MiB while they are built; the limit is %s "
                "(--max-memory), unless the system refused less",
                format_bytes(budget_limit(&tables->budget)).text);
    return EXIT_LIMIT;
}

static bool reserve_set(Tables *tables) {
    const Partition partition = partition_of(STORED_FAMILY, PATTERNS_HUGE);
    tables->set = pattern_set_new(&partition, &tables->budget);
    return tables->set != NULL;
}

static ExitStatus build(Tables *tables, unsigned jobs) {
    if (!platform_make_folders(tables->paths.folder)) {
        console_say("%s: cannot make the folder: %s", tables->paths.folder, strerror(errno));
        return EXIT_FILE;
    }
    if (!reserve_set(tables) ||
        !pattern_set_fill(tables->set, jobs, (ProgressCallback){show_progress, tables})) {
        return console_stopped() ? EXIT_INTERRUPTED : refuse_memory(tables);
    }
    EpError error;
    if (!table_file_write(tables->paths.file, tables->set, (ProgressCallback){until_stopped, NULL},
                          &error)) {
        console_say("%s: cannot write the tables: %s; solve still works without them",
                    tables->paths.file, error.message);
        return EXIT_FILE;
    }
    char state[EP_MESSAGE_SIZE];
    snprintf(state, sizeof state, "%s, built in %s",
             format_bytes(pattern_set_bytes(tables->set)).text,
             format_seconds(platform_seconds() - tables->began).text);
    print_entry(tables->paths.file, state);
    return EXIT_DONE;
}

/* A walk over the files that builds have left behind, killed or still running. */
typedef struct {
    const Tables *tables;
    bool removes;
    unsigned count;
    ExitStatus status;
} Sweep;

static void remove_file(Sweep *sweep, const char *path) {
    if (remove(path) == 0) {
        print_entry(path, "removed");
        sweep->count++;
    } else if (errno != ENOENT) {
        console_say("%s: cannot remove: %s", path, strerror(errno));
        sweep->status = EXIT_FILE;
    }
}

static void visit_leftover(void *context, const char *name) {
    Sweep *sweep = context;
    char path[2 * FILENAME_MAX];
    if (!table_file_is_partial(name)) {
        return;
    }
    snprintf(path, sizeof path, "%s/%s", sweep->tables->paths.folder, name);
    if (sweep->removes) {
        remove_file(sweep, path);
    } else {
        print_entry(path, "unfinished, and never read; 'tables remove' deletes it");
    }
}

static ExitStatus list(Tables *tables) {
    platform_list_folder(tables->paths.folder, visit_leftover, &(Sweep){.tables = tables});
    FILE *file = fopen(tables->paths.file, "rb");
    if (file == NULL && errno == ENOENT) {
        print_entry(tables->paths.file, "not built; 'eightpuzzle tables build' builds it");
        return EXIT_DONE;
    }
    if (file == NULL) {
        console_say("%s: %s", tables->paths.file, strerror(errno));
        return EXIT_FILE;
    }
    EpError error;
    const bool whole =
        reserve_set(tables) &&
        table_file_read(file, tables->set, (ProgressCallback){until_stopped, NULL}, &error);
    fclose(file);
    if (tables->set == NULL) {
        return refuse_memory(tables);
    }
    char state[2 * EP_MESSAGE_SIZE];
    if (whole) {
        snprintf(state, sizeof state, "%s, sound; for 4x4 goals with the blank in a corner",
                 format_bytes(pattern_set_bytes(tables->set)).text);
    } else {
        snprintf(state, sizeof state, "unusable (%s); 'eightpuzzle tables build' replaces it",
                 error.message);
    }
    print_entry(tables->paths.file, state);
    return whole ? EXIT_DONE : EXIT_FILE;
}

static ExitStatus remove_all(const Tables *tables) {
    Sweep sweep = {.tables = tables, .removes = true};
    remove_file(&sweep, tables->paths.file);
    platform_list_folder(tables->paths.folder, visit_leftover, &sweep);
    if (sweep.count == 0 && sweep.status == EXIT_DONE) {
        print_entry(tables->paths.folder, "no tables to remove");
    }
    return sweep.status;
}

ExitStatus run_tables(const Options *options) {
    Tables tables = {.began = platform_seconds()};
    if (!table_paths(&tables.paths)) {
        console_say("no cache folder: set XDG_CACHE_HOME to an absolute path");
        return EXIT_FILE;
    }
    budget_init(&tables.budget, NULL, options->plan.max_memory);
    ExitStatus status = EXIT_DONE;
    if (options->action == TABLES_BUILD) {
        status = build(&tables, options->jobs > 0 ? options->jobs : platform_cores());
    } else if (options->action == TABLES_LIST) {
        status = list(&tables);
    } else {
        status = remove_all(&tables);
    }
    pattern_set_free(tables.set);
    return status;
}
