/* Traces, recordings and layouts of seeded searches: any algorithm, convention and size. */
#include "puzzle/goal.h"
#include "report/trace/trace.h"
#include "report/tree/tree.h"
#include "solver/solver.h"
#include "support/boards.h"
#include "support/test.h"

enum { SEARCHES = 1500, WIDTH = 80 };

typedef struct {
    EpBoard start;
    EpBoard goal;
    Plan plan;
    ViewContext view;
    Trace trace;
    Recording recording;
    NodeId first_open[2];   /* by direction */
    uint32_t beyond_stored; /* children that are drawn without being counted as stored */
    unsigned fates_seen;
    unsigned kinds_seen;
} Observed;

static void set_any(Plan *plan, Setting setting, const char *const *values, Random *random) {
    uint32_t count = 0;
    while (values[count] != NULL) {
        count++;
    }
    assert_true(plan_set(plan, setting, values[random_below(random, count)], NULL));
}

static const Algorithm *random_algorithm(Random *random, unsigned cells) {
    const Algorithm *chosen = &ASTAR;
    uint32_t seen = 0;
    for (const Algorithm *const *each = ALGORITHMS; *each != NULL; each++) {
        /* On a large board, dfbnb's first path takes longer than all the rest of this test. */
        const bool suits = (*each)->searches && *each != &AUTO && (*each != &DFBNB || cells <= 9);
        chosen = suits && random_below(random, ++seen) == 0 ? *each : chosen;
    }
    return chosen;
}

static Plan random_plan(Random *random, unsigned cells) {
    Plan plan = plan_default();
    plan.algorithm = random_algorithm(random, cells);
    set_any(&plan, SETTING_PRUNE, PRUNE_NAMES, random);
    plan.prune = random_below(random, 3) == 0 ? PRUNE_VISITED : plan.prune;
    set_any(&plan, SETTING_GOAL_TEST, GOAL_TEST_NAMES, random);
    set_any(&plan, SETTING_TIE_BREAK, TIE_BREAK_NAMES, random);
    set_any(&plan, SETTING_ORDER, (const char *[]){"UDLR", "LURD", "RDLU", NULL}, random);
    set_any(&plan, SETTING_HEURISTIC, (const char *[]){"manhattan", "misplaced", NULL}, random);
    set_any(&plan, SETTING_WEIGHT, (const char *[]){"1", "1.5", "7.333333", NULL}, random);
    set_any(&plan, SETTING_WIDTH, (const char *[]){"1", "3", NULL}, random);
    set_any(&plan, SETTING_RESTARTS, (const char *[]){"0", "4", NULL}, random);
    set_any(&plan, SETTING_SIDEWAYS, (const char *[]){"0", "5", NULL}, random);
    set_any(&plan, SETTING_COOLING, (const char *[]){"0.9", "0.999", NULL}, random);
    if (random_below(random, 3) == 0) {
        set_any(&plan, SETTING_MAX_DEPTH, (const char *[]){"0", "6", "14", NULL}, random);
    }
    assert_true(plan_set(&plan, SETTING_MAX_NODES, cells <= 9 ? "150" : "20", NULL));
    plan_settle(&plan);
    return plan;
}

static void choose_search(Observed *observed, Random *random) {
    static const uint8_t SHAPES[][2] = {{2, 2}, {2, 3}, {3, 2}, {2, 3}, {2, 4},  {3, 3},
                                        {3, 3}, {3, 3}, {4, 4}, {5, 7}, {2, 16}, {16, 16}};
    const uint8_t *shape = SHAPES[random_below(random, COUNT_OF(SHAPES))];
    goal_make((NamedGoal)random_below(random, GOAL_COUNT), shape[0], shape[1], &observed->goal);
    observed->start = observed->goal;
    for (uint32_t left = random_below(random, 150); left > 0; left--) {
        slide(&observed->start, "UDLR"[random_below(random, MOVE_COUNT)]);
    }
    observed->plan = random_plan(random, board_cells(&observed->goal));
}

static size_t copies_in(const Trace *trace, const NodeList *list, const EpBoard *board) {
    size_t copies = 0;
    for (size_t i = 0; i < list->shown; i++) {
        EpBoard listed;
        boards_get(&trace->lists->boards, list_at(list, i), &listed);
        copies += board_equal(&listed, board);
    }
    return copies;
}

/* Whatever the trace says of a child must be borne out by the lists that it shows. */
static void check_child(const Trace *trace, const SeenNode *child) {
    const size_t open = copies_in(trace, &trace->open, &child->board);
    const size_t closed = copies_in(trace, &trace->closed, &child->board);
    assert_in_range(closed, child->fate == FATE_EXPANDED, 1);
    if (fate_is_kept(child->fate) || child->fate == FATE_WAITING) {
        assert_true(open > 0 || trace->step->backed_up != NO_NODE);
        assert_true(trace->view->plan->prune != PRUNE_VISITED || open + closed == 1);
    }
}

static bool on_step(void *context, const Step *step) {
    Observed *observed = context;
    const Trace *trace = &observed->trace;
    assert_true(trace_add(&observed->trace, step));
    observed->view.steps += step->kind != STEP_ROOT;
    TRACE_TEXT.step(trace);
    assert_true(recording_add(&observed->recording, step));
    if (step->kind != STEP_ROOT) {
        assert_int_equal(step->node.id, observed->first_open[step->backward]);
    }
    observed->first_open[step->backward] =
        trace->open.count > 0 ? list_at(&trace->open, 0) : NO_NODE;
    if (step->kind == STEP_SKIPPED) {
        assert_int_equal(copies_in(trace, &trace->closed, &step->node.board), 1);
    }
    observed->kinds_seen |= 1U << step->kind;
    for (unsigned i = 0; i < step->child_count; i++) {
        const Fate fate = step->children[i].fate;
        check_child(trace, &step->children[i]);
        observed->fates_seen |= 1U << fate;
        observed->beyond_stored +=
            fate == FATE_SHORTER || fate == FATE_OVER_BOUND || fate == FATE_NOT_CHOSEN;
    }
    return true;
}

static void check_recording(const Observed *observed, const EpResult *result) {
    const Recording *recording = &observed->recording;
    uint64_t anew = 0;
    uint64_t expanded = 0;
    size_t marked_moves = 0;
    for (uint32_t index = 0; index < recording->count; index++) {
        const TreeNode *node = recording_node(recording, index);
        EpBoard board;
        EpBoard expected = node->backward ? observed->goal : observed->start;
        boards_get(&recording->boards, index, &board);
        if (node->parent != NO_INDEX) {
            boards_get(&recording->boards, node->parent, &expected);
            assert_true(slide(&expected, move_letter(node->move)));
            assert_int_equal(node->g, recording_node(recording, node->parent)->g + 1);
            marked_moves += node->on_path;
        }
        if (node->earlier != NO_INDEX) {
            boards_get(&recording->boards, node->earlier, &expected);
            anew++;
        }
        assert_true(board_equal(&board, &expected));
        expanded += node->state == NODE_EXPANDED;
    }
    assert_int_equal(recording->count, result->counts.stored + observed->beyond_stored + anew);
    assert_int_equal(expanded, result->counts.expanded);
    const bool kept_first_path =
        observed->plan.algorithm == &DFBNB && result->length == result->bound;
    if (result->status == EP_SOLVED) {
        assert_int_equal(marked_moves, kept_first_path ? 0 : result->length);
    }
}

static void check_band(const TreeLayout *layout, const Band *band) {
    int free_from[LAYOUT_MAX_LEVELS] = {0};
    for (const Box *box = band->boxes; box < band->boxes + band->count; box++) {
        assert_true(box->left >= free_from[box->level]);
        free_from[box->level] = box->left + layout->pitch;
        assert_true(free_from[box->level] <= band->width && band->width <= layout->page_width);
        if (box->child_count > 0) {
            const Box *first = &band->boxes[box->first_child];
            assert_int_equal(box->left, (first->left + first[box->child_count - 1].left) / 2);
            assert_int_equal(recording_node(layout->recording, first->node)->parent, box->node);
        }
    }
}

/* Every node is drawn once, and repeated as often as it was said to continue. */
static void check_layout(const Recording *recording, int pitch, int page_width) {
    TreeLayout layout = layout_begin(recording, pitch, page_width);
    Band band;
    uint64_t sum = 0;
    uint32_t count = 0;
    int promised = 0;
    while (layout_next_band(&layout, &band)) {
        check_band(&layout, &band);
        for (const Box *box = band.boxes; box < band.boxes + band.count; box++) {
            count += !box->repeated;
            sum += box->repeated ? 0 : box->node;
            promised += box->continues - box->repeated;
        }
    }
    assert_int_equal(count, recording->count);
    assert_int_equal(2 * sum, (uint64_t)count * (count - 1));
    assert_int_equal(promised, 0);
}

static bool check_width_and_empty(void *out) {
    Text *text = out;
    for (const char *line = text_string(text); *line != '\0'; line += strcspn(line, "\n") + 1) {
        assert_in_range(strcspn(line, "\n"), 0, WIDTH);
    }
    assert_false(text->failed);
    text->length = 0;
    return true;
}

static void observe_one(Observed *observed, Solver *observer, Solver *plain) {
    const Record record = {.file = NULL};
    const Problem problem = {.record = &record, .start = &observed->start, .goal = &observed->goal};
    const Style style = {.format = FORMAT_TEXT, .width = WIDTH, .full = true};
    Text out = {0};
    observed->view = (ViewContext){
        &problem,       &observed->plan, &style, .out = &out, .flush = check_width_and_empty,
        .context = &out};
    observed->trace = (Trace){.view = &observed->view};
    observed->recording = (Recording){.view = &observed->view};
    observed->beyond_stored = 0;
    TRACE_TEXT.begin(&observed->trace);
    const EpResult result = solver_run(observer, &observed->plan, problem.start, problem.goal);
    observed->view.result = result;
    TRACE_TEXT.end(&observed->trace);
    trace_free(&observed->trace);

    const EpResult unobserved = solver_run(plain, &observed->plan, problem.start, problem.goal);
    assert_memory_equal(&result.counts, &unobserved.counts, sizeof result.counts);
    check_recording(observed, &result);
    check_layout(&observed->recording, 7, 23);
    check_layout(&observed->recording, 70, 5000);
    tree_put_text(&observed->recording);
    check_width_and_empty(&out);
    recording_free(&observed->recording);
    text_free(&out);
}

static void traces_and_trees_agree_with_the_search(void **state) {
    (void)state;
    Random random = {4};
    Observed observed = {.fates_seen = 0};
    Resources *resources = resources_new(0, 1);
    Solver *observer = solver_new(resources, &(Observer){.context = &observed, .step = on_step});
    Solver *plain = solver_new(resources, NULL);
    for (int i = 0; i < SEARCHES; i++) {
        choose_search(&observed, &random);
        observe_one(&observed, observer, plain);
    }
    assert_int_equal(observed.fates_seen, (2U << FATE_NOT_CHOSEN) - 1);
    assert_int_equal(observed.kinds_seen, (2U << STEP_OVER_BOUND) - 1);
    solver_free(observer);
    solver_free(plain);
    resources_free(resources);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(traces_and_trees_agree_with_the_search)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
