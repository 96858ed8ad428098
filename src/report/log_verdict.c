#include "report/log_verdict.h"

#include "report/format/board.h"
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

static void put_node(Text *text, const char *role, const ExpansionLog *log,
                     const LoggedNode *node) {
    EpBoard board = log->goal;
    boards_get(&log->boards, node->since - 1, &board);
    board_move(&board, &(unsigned){board_blank(&board)}, (Move)node->move);
    text_put(text, role);
    text_board(text, &board);
    text_format(text, " (%s), a child of step %u", format_cost(&log->plan, node->g, node->h).text,
                (unsigned)node->since);
}

void text_log_verdict(Text *text, const ExpansionLog *log, GoalOrigin origin,
                      const LogVerdict *verdict) {
    static const char *const SLIPS[] = {[SLIP_COUNTS_BLANK] = "a heuristic that counts the blank",
                                        [SLIP_IGNORES_G] = "ordering by h alone, without g",
                                        [SLIP_OTHER_GOAL] = "another goal: --goal "};
    const unsigned step = verdict->step;
    if (verdict->outcome == LOG_OUT_OF_TURN) {
        text_format(text, "Wrong: step %u takes a board %s while one %s waits", step,
                    format_rank(&log->plan, &verdict->taken).text,
                    format_rank(&log->plan, &verdict->rival).text);
        put_node(text, "\nTaken: ", log, &verdict->taken);
        put_node(text, "\nWaiting: ", log, &verdict->rival);
    } else if (verdict->outcome == LOG_REPEATED) {
        text_format(text, "Wrong: step %u expands the board of step %u again", step,
                    (unsigned)verdict->taken.since);
    } else if (verdict->outcome == LOG_PAST_GOAL) {
        text_format(text, "Wrong: step %u comes after the goal, where the search should end", step);
    } else if (verdict->outcome == LOG_NOT_PRODUCED) {
        text_format(text, "Wrong: step %u takes a board that is no child of an earlier one", step);
    } else {
        text_format(text, "Sound: %s in a correct order, %s",
                    format_plural(log->count, "step").text,
                    verdict->outcome == LOG_FINISHED ? "to the end" : "but the log stops early");
    }
    for (Slip slip = 0; slip < SLIP_COUNT; slip++) {
        if (verdict->explains[slip]) {
            text_format(text, "\nThe whole log would follow from %s", SLIPS[slip]);
        }
    }
    if (verdict->explains[SLIP_OTHER_GOAL]) {
        text_board(text, &verdict->other_goal);
    }
    text_put(text, "\nChecked as ");
    text_plan_title(text, &log->plan);
    text_char(text, '\n');
    text_goal_line(text, &log->goal, origin);
}
