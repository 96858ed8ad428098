/* A trace as one JSON object a line. Each has an "event": start, root, step or end. */
#include "report/trace/trace.h"

static const char *const ACTIONS[] = {[STEP_EXPANDED] = "expanded",
                                      [STEP_GOAL] = "goal",
                                      [STEP_CUT_OFF] = "cut_off",
                                      [STEP_SKIPPED] = "skipped",
                                      [STEP_OVER_BOUND] = "over_bound"};

static const char *const FATES[] = {[FATE_KEPT] = "new",
                                    [FATE_SHORTER] = "shorter",
                                    [FATE_WAITING] = "in_open",
                                    [FATE_EXPANDED] = "in_closed",
                                    [FATE_ON_PATH] = "on_path",
                                    [FATE_STEP_BACK] = "step_back",
                                    [FATE_REDUNDANT] = "redundant",
                                    [FATE_OVER_BOUND] = "over_bound",
                                    [FATE_NOT_CHOSEN] = "not_chosen"};

static Row begin_event(const ViewContext *view, const char *event) {
    text_format(view->out, "{\"event\":\"%s\"", event);
    return (Row){.text = view->out, .format = FORMAT_JSON, .notation = view->style->notation};
}

/* Starts a member that is not the first, and returns the row for a cell function to finish it. */
static const Row *key(const Row *row, const char *name) {
    text_put(row->text, ",\"");
    text_put(row->text, name);
    text_put(row->text, "\":");
    return row;
}

static void put_fields(const Row *row, const Solution *solution, const SolutionField *fields,
                       size_t count) {
    for (size_t i = 0; i < count; i++) {
        SOLUTION_FIELDS.put(key(row, SOLUTION_FIELDS.names[fields[i]]), fields[i], solution);
    }
}

static void json_begin(const Trace *trace) {
    static const SolutionField FIELDS[] = {FIELD_BOARD, FIELD_GOAL, FIELD_LABEL, FIELD_ALGO,
                                           FIELD_HEURISTIC};
    const ViewContext *view = trace->view;
    const EpResult unknown = {.status = EP_LIMIT};
    const Solution solution = {.problem = view->problem, .plan = view->plan, .result = &unknown};
    const Row row = begin_event(view, "start");
    put_fields(&row, &solution, FIELDS, COUNT_OF(FIELDS));
    text_put(row.text, "}\n");
}

/* Leaves the object open for more members. */
static void open_node(const Row *row, const Trace *trace, const SeenNode *node) {
    const Plan *plan = trace->view->plan;
    text_put(row->text, "{\"name\":");
    cell_text(row, trace_name(trace, node->id).text);
    cell_board(key(row, "board"), &node->board);
    cell_number(key(row, "g"), node->g);
    if (plan_is_informed(plan)) {
        cell_number(key(row, "h"), node->h);
        text_put(key(row, "f")->text, format_f(plan, node->g, node->h).text);
    } else {
        cell_none(key(row, "h"));
        cell_none(key(row, "f"));
    }
}

static void put_list(const Row *row, const Trace *trace, const NodeList *list) {
    text_char(row->text, '[');
    for (size_t i = 0; i < list->shown; i++) {
        SeenNode node;
        node.id = list_at(list, i);
        node.g = lists_node(trace->lists, node.id)->g;
        node.h = lists_node(trace->lists, node.id)->h;
        boards_get(&trace->lists->boards, node.id, &node.board);
        text_add(row->text, ",", i > 0);
        open_node(row, trace, &node);
        text_char(row->text, '}');
    }
    text_char(row->text, ']');
}

static void put_taken(const Row *row, const Trace *trace) {
    cell_number(key(row, "round"), trace->rounds);
    cell_word(key(row, "direction"), trace->step->backward ? "backward" : "forward");
    key(row, "bound");
    trace->bound != NO_BOUND ? cell_number(row, trace->bound) : cell_none(row);
    open_node(key(row, "node"), trace, &trace->step->node);
    text_char(row->text, '}');
}

static void end_with_lists(const Row *row, const Trace *trace) {
    put_list(key(row, "open"), trace, &trace->open);
    cell_number(key(row, "open_count"), trace->open.count);
    if (lists_have_closed(trace->lists)) {
        put_list(key(row, "closed"), trace, &trace->closed);
        cell_number(key(row, "closed_count"), trace->closed.count);
    } else {
        cell_none(key(row, "closed"));
        cell_none(key(row, "closed_count"));
    }
    text_put(row->text, "}\n");
}

static void json_root(const Trace *trace) {
    const Row row = begin_event(trace->view, "root");
    put_taken(&row, trace);
    end_with_lists(&row, trace);
}

static void json_step(const Trace *trace) {
    const Step *step = trace->step;
    const Row row = begin_event(trace->view, "step");
    cell_number(key(&row, "step"), trace->steps);
    put_taken(&row, trace);
    cell_word(key(&row, "action"), ACTIONS[step->kind]);
    text_char(key(&row, "children")->text, '[');
    for (unsigned i = 0; i < step->child_count; i++) {
        const SeenNode *child = &step->children[i];
        const char letter = move_letter(child->move);
        text_add(row.text, ",", i > 0);
        open_node(&row, trace, child);
        cell_path(key(&row, "move"), &step->node.board, &letter, 1);
        cell_word(key(&row, "fate"), FATES[child->fate]);
        text_char(row.text, '}');
    }
    text_char(row.text, ']');
    cell_flag(key(&row, "found"), step->found || step->kind == STEP_GOAL);
    if (step->backed_up != NO_NODE) {
        cell_text(key(&row, "backed_up"), trace_name(trace, step->backed_up).text);
        cell_number(key(&row, "backed_up_f"), step->backed_up_f);
    }
    end_with_lists(&row, trace);
}

void trace_put_json_end(const ViewContext *view, const Solution *solution, uint64_t steps) {
    static const SolutionField FIELDS[] = {FIELD_BOARD,        FIELD_GOAL,      FIELD_STATUS,
                                           FIELD_LENGTH,       FIELD_MOVES,     FIELD_SHORTEST,
                                           FIELD_EXPANDED,     FIELD_GENERATED, FIELD_STORED,
                                           FIELD_MAX_FRONTIER, FIELD_MAX_DEPTH, FIELD_MESSAGE};
    const EpLimit limit = solution->result->limit;
    const Row row = begin_event(view, "end");
    cell_number(key(&row, "steps"), steps);
    put_fields(&row, solution, FIELDS, COUNT_OF(FIELDS));
    cell_word(key(&row, "reason"), limit == EP_LIMIT_STOPPED ? "steps" : limit_name(limit));
    text_put(row.text, "}\n");
}

static void json_end(const Trace *trace, const EpResult *result) {
    const ViewContext *view = trace->view;
    const Solution solution = {
        .problem = view->problem, .plan = view->plan, .result = result, .message = result->message};
    trace_put_json_end(view, &solution, trace->steps);
}

const TraceFormat TRACE_JSON = {
    .begin = json_begin, .root = json_root, .step = json_step, .end = json_end};
