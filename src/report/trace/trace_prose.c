/* The two forms of a trace that people read: text with grids, and a Markdown table. */
#include "report/trace/trace.h"

#include "report/format/board.h"
#include "report/format/paragraph.h"
#include "report/format/quantity.h"
#include "solver/settings.h"

enum { LIST_INDENT = 8 };

static const char *const TAKEN_PHRASES[] = {
    [STEP_EXPANDED] = "expand it",
    [STEP_GOAL] = "it is the goal",
    [STEP_CUT_OFF] = "at the depth bound, so not expanded",
    [STEP_SKIPPED] = "skip it, as its board is in CLOSED",
    [STEP_OVER_BOUND] = "drop it, as it is over the bound",
};

static const char *const DROPPED_PHRASES[] = {
    [FATE_WAITING] = "already in OPEN",
    [FATE_EXPANDED] = "already in CLOSED",
    [FATE_ON_PATH] = "already on its own path",
    [FATE_STEP_BACK] = "undoes the last move",
    [FATE_REDUNDANT] = "ends a redundant sequence of moves",
    [FATE_OVER_BOUND] = "over the bound",
    [FATE_NOT_CHOSEN] = "not chosen",
};

static bool is_two_way(const Trace *trace) {
    return trace->view->plan->algorithm->two_way;
}

static void put_fate(Text *text, const Trace *trace, unsigned index) {
    const SeenNode *child = &trace->step->children[index];
    const ShortText name = trace_name(trace, child->id);
    if (child->fate == FATE_KEPT) {
        text_format(text, "new: %s", name.text);
    } else if (child->fate == FATE_SHORTER) {
        text_format(text, "a shorter path to %s, which waits again", name.text);
    } else {
        text_format(text, "dropped: %s", DROPPED_PHRASES[child->fate]);
    }
    if (step_found_at(trace->step, index)) {
        text_put(text, is_two_way(trace) ? ", where the two directions meet" : ", the goal");
    }
}

static ShortText format_bound(const Trace *trace) {
    const Algorithm *algorithm = trace->view->plan->algorithm;
    const bool on_cost =
        algorithm->bound == BOUND_RISING_COST || algorithm->bound == BOUND_BEST_PATH;
    return short_text("%s at most %u", on_cost ? "g+h" : "depth", (unsigned)trace->bound);
}

/* "Round 2, new bound: depth at most 1", or the like for a search that has one root. */
static void put_root_title(Text *text, const Trace *trace) {
    if (plan_has_rounds(trace->view->plan)) {
        text_format(text, "Round %u", (unsigned)trace->rounds);
    } else if (trace->rounds > 1) {
        text_format(text, "Restart %u", (unsigned)trace->rounds - 1);
    } else {
        text_put(text, trace->step->backward ? "Begin back from the goal" : "Begin");
    }
    if (trace->bound != NO_BOUND) {
        text_format(text, " with %s bound: %s", trace->rounds > 1 ? "a new" : "the",
                    format_bound(trace).text);
    }
}

static void put_backed_up(Text *text, const Trace *trace, const char *before, const char *after) {
    const Step *step = trace->step;
    if (step->backed_up != NO_NODE) {
        text_format(text, "%sForget the nodes below %s, and back up f=%u to it%s", before,
                    trace_name(trace, step->backed_up).text, (unsigned)step->backed_up_f, after);
    }
}

static void put_open(Text *text, const Trace *trace) {
    const Plan *plan = trace->view->plan;
    const NodeList *open = &trace->open;
    for (size_t i = 0; i < open->shown; i++) {
        const TraceNode *entry = lists_node(trace->lists, list_at(open, i));
        text_add(text, " ", i > 0);
        text_put(text, trace_name(trace, list_at(open, i)).text);
        if (plan_is_informed(plan)) {
            const bool is_raised = entry->least_f > entry->g + entry->h;
            const uint32_t h = is_raised ? entry->least_f - entry->g : entry->h;
            text_format(text, "(%s)", format_f(plan, entry->g, h).text);
        }
    }
    if (open->shown < open->count) {
        text_format(text, " ... %s more", format_count(open->count - open->shown).text);
    }
    text_put(text, open->count == 0 ? "empty" : "");
}

static void put_closed(Text *text, const Trace *trace) {
    const NodeList *closed = &trace->closed;
    if (closed->shown < closed->count) {
        text_format(text, "%s earlier ... ", format_count(closed->count - closed->shown).text);
    }
    for (size_t i = 0; i < closed->shown; i++) {
        text_add(text, " ", i > 0);
        text_put(text, trace_name(trace, list_at(closed, i)).text);
    }
    text_put(text, closed->count == 0 ? "empty" : "");
}

static void put_opening(Text *words, const Trace *trace) {
    const Plan *plan = trace->view->plan;
    text_view_heading(words, trace->view);
    text_format(words, "OPEN is listed in the order it will be taken%s.\n",
                plan_is_informed(plan) ? ", with each node's f" : "");
    if (is_two_way(trace)) {
        text_put(words, "Each direction has its own lists: n1 is the start, and b1 the goal.\n");
    }
    if (!lists_have_closed(trace->lists) && algorithm_takes(plan->algorithm, SETTING_PRUNE)) {
        text_format(words, "Under --prune %s no CLOSED list is kept.\n", PRUNE_NAMES[plan->prune]);
    }
}

static void put_closing(Text *words, const Trace *trace, const EpResult *result) {
    if (trace->shortened) {
        text_put(words, "Long lists are shortened; --full shows them whole.\n");
    }
    text_view_ending(words, trace->view, result, trace->steps);
}

static void text_begin(const Trace *trace) {
    const Paragraph opening = paragraph_begin(trace->view->out, trace->view->style, INK_PLAIN);
    put_opening(trace->view->out, trace);
    paragraph_end(opening);
}

static void text_list(const Trace *trace, const char *name,
                      void (*put_list)(Text *text, const Trace *trace)) {
    Text *out = trace->view->out;
    const Paragraph item = paragraph_begin_item(out, trace->view->style, name, LIST_INDENT);
    put_list(out, trace);
    paragraph_end(item);
}

static void text_lists(const Trace *trace) {
    text_list(trace, "OPEN", put_open);
    if (lists_have_closed(trace->lists)) {
        text_list(trace, "CLOSED", put_closed);
    }
}

static void text_root(const Trace *trace) {
    const ViewContext *view = trace->view;
    text_char(view->out, '\n');
    text_ink(view->out, view->style, INK_WARN);
    text_put(view->out, "== ");
    put_root_title(view->out, trace);
    text_put(view->out, " ==");
    text_ink(view->out, view->style, INK_PLAIN);
    text_char(view->out, '\n');
    text_lists(trace);
}

static void text_grids(const Trace *trace) {
    const Step *step = trace->step;
    const Style *style = trace->view->style;
    Panel panels[1 + MOVE_COUNT];
    for (unsigned i = 0; i <= step->child_count; i++) {
        const SeenNode *node = i == 0 ? &step->node : &step->children[i - 1];
        panels[i].caption =
            i == 0 ? trace_name(trace, node->id) : format_move(style, &node->board, node->move);
        panels[i].board = node->board;
        panels[i].marked = i == 0 ? 0 : tile_moved(&node->board, node->move);
    }
    text_panels(trace->view->out, style, panels, 1 + step->child_count);
}

static void text_step(const Trace *trace) {
    const ViewContext *view = trace->view;
    const Step *step = trace->step;
    Text *out = view->out;
    text_char(out, '\n');
    text_paragraph(out, view->style, step->kind == STEP_GOAL ? INK_GOOD : INK_BOLD,
                   "Step %s: take %s (%s); %s", format_count(trace->steps).text,
                   trace_name(trace, step->node.id).text,
                   format_cost(view->plan, step->node.g, step->node.h).text,
                   TAKEN_PHRASES[step->kind]);
    text_grids(trace);
    for (unsigned i = 0; i < step->child_count; i++) {
        const SeenNode *child = &step->children[i];
        text_ink(out, view->style, fate_is_kept(child->fate) ? INK_PLAIN : INK_FAINT);
        text_format(out, "%-*s %-8s ", LIST_INDENT - 1,
                    format_move(view->style, &child->board, child->move).text,
                    format_cost(view->plan, child->g, child->h).text);
        put_fate(out, trace, i);
        text_ink(out, view->style, INK_PLAIN);
        text_char(out, '\n');
    }
    put_backed_up(out, trace, "", "\n");
    if (trace->bound_is_new) {
        text_paint(out, view->style, INK_WARN,
                   short_text("== New bound: %s ==", format_bound(trace).text).text);
        text_char(out, '\n');
    }
    text_lists(trace);
}

static void text_end(const Trace *trace, const EpResult *result) {
    text_char(trace->view->out, '\n');
    const Paragraph closing = paragraph_begin(trace->view->out, trace->view->style, INK_PLAIN);
    put_closing(trace->view->out, trace, result);
    paragraph_end(closing);
}

const TraceFormat TRACE_TEXT = {
    .begin = text_begin, .root = text_root, .step = text_step, .end = text_end};

static void markdown_begin(const Trace *trace) {
    Text *out = trace->view->out;
    const bool closed = lists_have_closed(trace->lists);
    Text words = {0};
    put_opening(&words, trace);
    text_markdown_list(out, &words, true);
    text_format(out, "\n| Step | Node taken | Children | OPEN |%s\n|---:|---|---|---|%s\n",
                closed ? " CLOSED |" : "", closed ? "---|" : "");
}

static void markdown_lists(const Trace *trace) {
    Text *out = trace->view->out;
    text_put(out, " | ");
    put_open(out, trace);
    if (lists_have_closed(trace->lists)) {
        text_put(out, " | ");
        put_closed(out, trace);
    }
    text_put(out, " |\n");
}

/* In code spans, where the * of a weight cannot start emphasis. */
static void markdown_node(const Trace *trace, const char *name, const SeenNode *node) {
    Text *out = trace->view->out;
    text_format(out, "%s `", name);
    text_board(out, &node->board);
    text_format(out, "` `%s`", format_cost(trace->view->plan, node->g, node->h).text);
}

static void markdown_root(const Trace *trace) {
    text_put(trace->view->out, "| | **");
    put_root_title(trace->view->out, trace);
    text_put(trace->view->out, "** |");
    markdown_lists(trace);
}

static void markdown_step(const Trace *trace) {
    Text *out = trace->view->out;
    const Step *step = trace->step;
    text_format(out, "| %s | ", format_count(trace->steps).text);
    markdown_node(trace, trace_name(trace, step->node.id).text, &step->node);
    text_put(out, " | ");
    text_put(out, step->kind != STEP_EXPANDED ? TAKEN_PHRASES[step->kind] : "");
    for (unsigned i = 0; i < step->child_count; i++) {
        const SeenNode *child = &step->children[i];
        text_put(out, i > 0 ? "<br>" : "");
        markdown_node(trace, format_move(trace->view->style, &child->board, child->move).text,
                      child);
        text_char(out, ' ');
        put_fate(out, trace, i);
    }
    put_backed_up(out, trace, "<br>", "");
    if (trace->bound_is_new) {
        text_format(out, "<br>**New bound: %s**", format_bound(trace).text);
    }
    markdown_lists(trace);
}

static void markdown_end(const Trace *trace, const EpResult *result) {
    Text words = {0};
    put_closing(&words, trace, result);
    text_char(trace->view->out, '\n');
    text_markdown_list(trace->view->out, &words, false);
}

const TraceFormat TRACE_MARKDOWN = {
    .begin = markdown_begin, .root = markdown_root, .step = markdown_step, .end = markdown_end};
