#include "report/log_verdict.h"

#include "puzzle/goal.h"
#include "report/format/board.h"
#include "report/format/paragraph.h"
#include "report/format/quantity.h"
#include "report/view.h"

/* "at depth 4", "with h = 3" or "with f = 12": what the search goes by. */
static ShortText format_rank(const Plan *plan, const LoggedNode *node) {
    if (!plan_is_informed(plan)) {
        return short_text("at depth %u", (unsigned)node->g);
    }
    return short_text("with %c = %s", plan->algorithm->ignores_g ? 'h' : 'f',
                      format_f(plan, node->g, node->h).text);
}

static void put_fault(Text *text, const Plan *plan, const LogVerdict *verdict) {
    text_format(text, "Wrong: step %u ", (unsigned)verdict->step);
    if (verdict->outcome == LOG_OUT_OF_TURN) {
        text_format(text, "takes a board %s while one %s waits",
                    format_rank(plan, &verdict->taken).text,
                    format_rank(plan, &verdict->rival).text);
    } else if (verdict->outcome == LOG_REPEATED) {
        text_format(text, "expands the board of step %u again", (unsigned)verdict->taken.since);
    } else if (verdict->outcome == LOG_PAST_GOAL) {
        text_put(text, "comes after the goal, where the search should have stopped");
    } else {
        text_put(text, "takes a board that is not a child of any board before it");
    }
}

static void put_headline(Text *text, const Style *style, const LogReport *report) {
    static const char *const ENDINGS[] = {[LOG_FINISHED] = "up to the goal",
                                          [LOG_EXHAUSTED] = "until no board is left",
                                          [LOG_STOPS_EARLY] =
                                              "but the log stops early, before the goal"};
    const bool is_sound = log_is_sound(report->verdict.outcome);
    const Paragraph headline = paragraph_begin(text, style, is_sound ? INK_GOOD : INK_BAD);
    if (is_sound) {
        text_format(text, "Sound: %s in a correct order, %s",
                    format_plural(report->log.count, "step").text,
                    ENDINGS[report->verdict.outcome]);
    } else {
        put_fault(text, &report->meant.plan, &report->verdict);
    }
    paragraph_end(headline);
}

static void put_boards(Text *text, const Style *style, const Plan *plan,
                       const LogVerdict *verdict) {
    const LoggedNode *taken = &verdict->taken;
    const LoggedNode *rival = &verdict->rival;
    const Panel panels[] = {{.board = taken->board, .caption = {"taken"}},
                            {.board = rival->board, .caption = {"waiting"}}};
    text_char(text, '\n');
    text_panels(text, style, panels, verdict->outcome == LOG_OUT_OF_TURN ? 2 : 1);
    if (verdict->outcome == LOG_OUT_OF_TURN) {
        text_char(text, '\n');
        text_paragraph(text, style, INK_PLAIN,
                       "The first is a child of step %u (%s), and the second of step %u (%s).",
                       (unsigned)taken->since, format_cost(plan, taken->g, taken->h).text,
                       (unsigned)rival->since, format_cost(plan, rival->g, rival->h).text);
    }
}

static void put_goal_name(Text *text, const EpBoard *goal) {
    for (NamedGoal name = 0; name < GOAL_COUNT; name++) {
        EpBoard named;
        goal_make(name, goal->rows, goal->columns, &named);
        if (board_equal(&named, goal)) {
            text_format(text, " (--goal %s)", GOAL_NAMES[name]);
            return;
        }
    }
}

static void put_slip(Text *text, const Program *meant, const Program *slip) {
    text_put(text, "The whole log would follow from ");
    if (slip->counts_blank) {
        text_put(text, "a heuristic that counts the blank.");
    } else if (slip->plan.algorithm != meant->plan.algorithm) {
        text_put(text, "ordering by h alone, without g.");
    } else {
        text_put(text, "another goal: ");
        text_board(text, &slip->goal);
        put_goal_name(text, &slip->goal);
    }
}

void text_log_verdict(Text *text, const Style *style, const LogReport *report) {
    put_headline(text, style, report);
    Paragraph paragraph = paragraph_begin(text, style, INK_PLAIN);
    text_put(text, "Checked as ");
    text_plan_title(text, &report->meant.plan);
    paragraph_end(paragraph);
    text_goal_line(text, &report->meant.goal, report->goal_origin);
    if (!log_is_sound(report->verdict.outcome)) {
        put_boards(text, style, &report->meant.plan, &report->verdict);
    }
    text_add(text, "\n", report->slips.count > 0);
    for (size_t i = 0; i < report->slips.count; i++) {
        paragraph = paragraph_begin(text, style, INK_WARN);
        put_slip(text, &report->meant, &report->slips.programs[i]);
        paragraph_end(paragraph);
    }
}
