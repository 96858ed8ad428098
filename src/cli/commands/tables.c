#include "cli/commands/commands.h"

#include "base/platform/platform.h"
#include "cli/console.h"
#include "heuristic/pdb/table_file.h"
#include "report/format/escape.h"
#include "report/format/quantity.h"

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
static PRINTF_LIKE(2, 3) void print_entry(const char *path, const char *format, ...) {
    Text line = {0};
    text_escape(&line, path, ESCAPE_PLAIN);
    text_put(&line, ": ");
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&line, format, arguments);
    va_end(arguments);
    text_char(&line, '\n');
    console_print(&line, stdout);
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
    if (!platform_make_folders(tables->paths.folder) || !table_file_can_write(tables->paths.file)) {
        console_say("%s: cannot write in the folder: %s", tables->paths.folder, strerror(errno));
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
    print_entry(tables->paths.file, "%s, built in %s",
                format_bytes(pattern_set_bytes(tables->set)).text,
                format_seconds(platform_seconds() - tables->began).text);
    return EXIT_DONE;
}

/* A walk over the files that builds have left behind, killed or still running. */
typedef struct {
    const Tables *tables;
    bool removes;
    unsigned count;
    ExitStatus status;
} FolderScan;

static void remove_file(FolderScan *scan, const char *path) {
    if (remove(path) == 0) {
        print_entry(path, "removed");
        scan->count++;
    } else if (errno != ENOENT) {
        console_say("%s: cannot remove: %s", path, strerror(errno));
        scan->status = EXIT_FILE;
    }
}

static void visit_leftover(void *context, const char *name) {
    FolderScan *scan = context;
    char path[2 * FILENAME_MAX];
    if (!table_file_is_partial(name)) {
        return;
    }
    snprintf(path, sizeof path, "%s/%s", scan->tables->paths.folder, name);
    if (scan->removes) {
        remove_file(scan, path);
    } else {
        print_entry(path, "unfinished, and never read; 'tables remove' deletes it");
    }
}

static ExitStatus list(Tables *tables) {
    platform_list_folder(tables->paths.folder, visit_leftover, &(FolderScan){.tables = tables});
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
    if (whole) {
        print_entry(tables->paths.file, "%s, sound; for 4x4 goals with the blank in a corner",
                    format_bytes(pattern_set_bytes(tables->set)).text);
    } else {
        print_entry(tables->paths.file, "unusable (%s); 'eightpuzzle tables build' replaces it",
                    error.message);
    }
    return whole ? EXIT_DONE : EXIT_FILE;
}

static ExitStatus remove_all(const Tables *tables) {
    FolderScan scan = {.tables = tables, .removes = true};
    remove_file(&scan, tables->paths.file);
    platform_list_folder(tables->paths.folder, visit_leftover, &scan);
    if (scan.count == 0 && scan.status == EXIT_DONE) {
        print_entry(tables->paths.folder, "no tables to remove");
    }
    return scan.status;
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
