/* A short path on a board of any size.
 *
 * Idea: a wide beam search (short_beam.c) with a score made for the purpose (short_score.h), in
 * stages that cannot get stuck (short_stages.c). One goes from the start and one from the goal,
 * and the shorter path wins: that is as good as one beam of twice the width, and two jobs can share
 * it with no effect on the answer.
 * Guarantee: some path, and none longer than that of `reduce`.
 * Cost: time, and a byte of memory, for the width times the length. */
#include "search/large/short.h"

#include "base/number.h"
#include "base/platform/threads.h"
#include "search/large/reduce.h"
#include "search/large/short_stages.h"

enum { FORWARD, BACKWARD, DIRECTIONS };

typedef struct {
    Search *search;
    size_t width;
    atomic_uint_least64_t expanded; /* for reports of progress */
    ShortRun runs[DIRECTIONS];
    EpLimit limits[DIRECTIONS];
    atomic_uint taken; /* of the directions */
} BothWays;

/* A direction, as the thread that runs it sees it. */
typedef struct {
    BothWays *both;
    unsigned direction;
    bool reports;
    uint64_t reported;
} OneWay;

size_t short_usual_width(const EpBoard *goal) {
    const uint64_t cells = board_cells(goal);
    const uint64_t sides = (uint64_t)goal->rows + goal->columns;
    /* The first keeps the time near a second as paths grow longer; but a small board has little to
     * gain from so wide a beam. */
    return (size_t)lesser(1400 + 120000000 / (cells * sides * sides),
                          10 + cells * cells * cells * cells / 8);
}

static bool goes_on(void *context, double share_done) {
    OneWay *way = context;
    BothWays *both = way->both;
    (void)share_done;
    const uint64_t fresh = both->runs[way->direction].counts.expanded - way->reported;
    const uint64_t expanded = atomic_fetch_add(&both->expanded, fresh) + fresh;
    way->reported += fresh;
    if (way->reports) {
        search_report(both->search, (Progress){.expanded = expanded});
    }
    both->limits[way->direction] = limits_reached(&both->search->limits);
    return both->limits[way->direction] == EP_LIMIT_NONE;
}

static void reverse(Path *path) {
    char *letters = path->letters.data;
    for (size_t first = 0, end = path->length; first < end; first++, end--) {
        const Move early = move_of_letter(letters[first]);
        letters[first] = move_letter(move_opposite(move_of_letter(letters[end - 1])));
        letters[end - 1] = move_letter(move_opposite(early));
    }
}

static void run_one_way(BothWays *both, unsigned direction, bool reports) {
    Search *search = both->search;
    OneWay way = {.both = both, .direction = direction, .reports = reports};
    ShortRun *run = &both->runs[direction];
    *run = (ShortRun){.width = both->width,
                      .budget = &search->budget,
                      .progress = {.goes_on = goes_on, .context = &way},
                      .path = {.letters = run->path.letters}};
    both->limits[direction] = EP_LIMIT_NONE;
    const EpBoard *const ends[] = {search->start, search->goal};
    if (!short_stages(run, ends[direction], ends[1 - direction])) {
        both->limits[direction] = EP_LIMIT_MEMORY;
    } else if (direction == BACKWARD) {
        reverse(&run->path);
    }
}

static void take_directions(void *context, unsigned worker) {
    BothWays *both = context;
    for (unsigned direction; (direction = atomic_fetch_add(&both->taken, 1)) < DIRECTIONS;) {
        run_one_way(both, direction, worker == 0);
    }
}

static void add_effort(ShortEffort *effort, const ShortRun *run, EpLimit limit) {
    EpCounts *counts = &effort->counts;
    counts->expanded += run->counts.expanded;
    counts->generated += run->counts.generated;
    counts->stored += run->counts.stored;
    counts->max_frontier = greater(counts->max_frontier, run->counts.max_frontier);
    counts->max_depth = greater(counts->max_depth, run->counts.max_depth);
    effort->memory = (size_t)greater(effort->memory, run->memory);
    effort->limit = effort->limit != EP_LIMIT_NONE ? effort->limit : limit;
}

ShortEffort short_offer_path(Search *search, size_t width, uint64_t expanded) {
    if (!reduce_offer_path(search)) {
        return (ShortEffort){.limit = EP_LIMIT_MEMORY};
    }
    BothWays both = {.search = search, .width = width, .expanded = expanded};
    const unsigned threads = (unsigned)lesser(resources_spare_jobs(search->resources), DIRECTIONS);
    threads_run(threads, take_directions, &both);
    ShortEffort effort = {0};
    for (unsigned direction = FORWARD; direction < DIRECTIONS; direction++) {
        if (both.limits[direction] == EP_LIMIT_MEMORY && threads > 1) {
            run_one_way(&both, direction, true); /* the other may have been in its way */
        }
        Path *path = &both.runs[direction].path;
        const bool has_memory = both.limits[direction] != EP_LIMIT_MEMORY &&
                                search_offer_path(search, path->letters.data, path->length);
        add_effort(&effort, &both.runs[direction],
                   has_memory ? both.limits[direction] : EP_LIMIT_MEMORY);
        block_free(&path->letters, &search->budget);
    }
    return effort;
}

static void short_run(Search *search) {
    const size_t given = search->plan->width;
    const ShortEffort effort =
        short_offer_path(search, given > 0 ? given : short_usual_width(search->goal), 0);
    search->result.counted = true;
    search->result.counts = effort.counts;
    search->result.memory = effort.memory;
    if (effort.limit != EP_LIMIT_NONE) {
        search_stop(search, effort.limit);
    } else {
        search_alloc_path(search, search->result.length);
    }
}

const Algorithm SHORT_PATH = {
    .name = "short",
    .title = "staged beam search",
    .summary = "a short path on any size, in about a second; see --width",
    .guarantee = GUARANTEE_PATH,
    .settings = SETTING_BIT(SETTING_WIDTH) | SETTING_BIT(SETTING_MAX_TIME) |
                SETTING_BIT(SETTING_MAX_MEMORY),
    .run = short_run,
};
