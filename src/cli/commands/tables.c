#include "cli/commands/commands.h"

#include "base/platform/platform.h"
#include "heuristic/pdb/table_file.h"
#include "report/format/quantity.h"

#include <errno.h>

typedef struct {
    TablePaths paths;
    Resources *resources;
    Arena arena;
    PatternSet set;
    double began;
    bool removes; /* the files that it meets */
    unsigned removed;
    bool has_failed; /* to remove one */
} Tables;

static bool show_progress(void *context, double share_done) {
    Tables *tables = context;
    const Progress progress = {.seconds = platform_seconds() - tables->began,
                               .memory = atomic_load(&resources_budget(tables->resources)->used),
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
                format_bytes(budget_limit(resources_budget(tables->resources))).text);
    return EXIT_LIMIT;
}

static ExitStatus build(Tables *tables) {
    if (!platform_make_folders(tables->paths.folder) || !table_file_can_write(tables->paths.file)) {
        console_say("%s: cannot write in the folder: %s", tables->paths.folder, strerror(errno));
        return EXIT_FILE;
    }
    if (!pattern_set_init(&tables->set, &tables->arena) ||
        !pattern_set_fill(&tables->set, NULL, resources_jobs(tables->resources),
                          (ProgressCallback){show_progress, tables})) {
        return console_stopped() ? EXIT_INTERRUPTED : refuse_memory(tables);
    }
    EpError error;
    if (!table_file_write(tables->paths.file, &tables->set, (ProgressCallback){until_stopped, NULL},
                          &error)) {
        console_say("%s: cannot write the tables: %s; solve still works without them",
                    tables->paths.file, error.message);
        return EXIT_FILE;
    }
    print_entry(tables->paths.file, "%s, built in %s", format_bytes(tables->set.bytes).text,
                format_seconds(platform_seconds() - tables->began).text);
    return EXIT_DONE;
}

static void remove_file(Tables *tables, const char *path) {
    if (remove(path) == 0) {
        print_entry(path, "removed");
        tables->removed++;
    } else if (errno != ENOENT) {
        console_say("%s: cannot remove: %s", path, strerror(errno));
        tables->has_failed = true;
    }
}

/* Deals with a file that a build has left behind, killed or still running. */
static void visit_leftover(void *context, const char *name) {
    Tables *tables = context;
    char path[2 * FILENAME_MAX];
    if (!table_file_is_partial(name)) {
        return;
    }
    snprintf(path, sizeof path, "%s/%s", tables->paths.folder, name);
    if (tables->removes) {
        remove_file(tables, path);
    } else {
        print_entry(path, "unfinished, and never read; 'tables remove' deletes it");
    }
}

static ExitStatus list(Tables *tables) {
    platform_list_folder(tables->paths.folder, visit_leftover, tables);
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
    const bool has_room = pattern_set_init(&tables->set, &tables->arena);
    const bool whole = has_room && table_file_read(file, &tables->set,
                                                   (ProgressCallback){until_stopped, NULL}, &error);
    fclose(file);
    if (!has_room) {
        return refuse_memory(tables);
    }
    if (whole) {
        print_entry(tables->paths.file, "%s, sound; for 4x4 goals with the blank in a corner",
                    format_bytes(tables->set.bytes).text);
    } else {
        print_entry(tables->paths.file, "unusable (%s); 'eightpuzzle tables build' replaces it",
                    error.message);
    }
    return whole ? EXIT_DONE : EXIT_FILE;
}

static ExitStatus remove_all(Tables *tables) {
    tables->removes = true;
    remove_file(tables, tables->paths.file);
    platform_list_folder(tables->paths.folder, visit_leftover, tables);
    if (tables->removed == 0 && !tables->has_failed) {
        print_entry(tables->paths.folder, "no tables to remove");
    }
    return tables->has_failed ? EXIT_FILE : EXIT_DONE;
}

ExitStatus run_tables(const Options *options) {
    /* In the order of the command's actions. */
    static ExitStatus (*const ACTIONS[])(Tables *) = {build, list, remove_all};
    Tables tables = {.resources = options->resources,
                     .arena.budget = resources_budget(options->resources),
                     .set.partition = partition_of(STORED_FAMILY, PATTERNS_HUGE),
                     .began = platform_seconds()};
    if (!table_paths(&tables.paths)) {
        console_say("no cache folder: set XDG_CACHE_HOME to an absolute path");
        return EXIT_FILE;
    }
    const ExitStatus status = ACTIONS[options->action](&tables);
    platform_unmap(&tables.set.file);
    arena_free(&tables.arena);
    return status;
}
