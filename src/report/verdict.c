#include "report/verdict.h"

#include "puzzle/goal.h"
#include "report/format/board.h"
#include "report/format/paragraph.h"
#include "report/format/quantity.h"
#include "report/view.h"

static const struct {
    const char *name;
    const char *title;
    Ink ink;
    const char *title_by_cost; /* where it differs */
} VERDICTS[] = {
    [VERDICT_SHORTEST] = {"shortest", "Shortest", INK_GOOD, "Cheapest"},
    [VERDICT_LONGER] = {"longer", "Longer", INK_WARN, "Not cheapest"},
    [VERDICT_VALID] = {"valid", "Valid", INK_GOOD, NULL},
    [VERDICT_UNSOLVABLE] = {"unsolvable", "Unsolvable", INK_GOOD, NULL},
    [VERDICT_ILLEGAL] = {"illegal", "Illegal", INK_BAD, NULL},
    [VERDICT_UNFINISHED] = {"unfinished", "Unfinished", INK_BAD, NULL},
    [VERDICT_WRONG] = {"wrong", "Wrong", INK_BAD, NULL},
    [VERDICT_MISSING] = {"missing", "Missing", INK_BAD, NULL},
    [VERDICT_INVALID] = {"invalid", "Invalid", INK_BAD, NULL},
};

static bool has_stopped_short(Verdict verdict) {
    return verdict == VERDICT_ILLEGAL || verdict == VERDICT_UNFINISHED;
}

static void put_illegal_move(Text *text, const Replay *replay, Notation notation) {
    static const char *const EDGES[MOVE_COUNT] = {"top row", "bottom row", "left column",
                                                  "right column"};
    const ShortText number = format_count(replay->illegal);
    if (replay->form == PATH_BOARDS) {
        text_format(text, "move %s cannot be made: %s is not one move from ", number.text,
                    format_board(&replay->written).text);
    } else if (replay->form == PATH_TILES) {
        const bool exists = replay->tile > 0 && replay->tile < board_cells(&replay->board);
        text_format(text, "move %s cannot be made: %u is not %s ", number.text,
                    (unsigned)replay->tile, exists ? "next to the blank in" : "a tile of");
    } else {
        const Move move = replay->direction;
        text_format(text, "move %s (%c) cannot be made: the blank is in the %s of ", number.text,
                    move_letter(move),
                    EDGES[notation == NOTATION_TILE ? move_opposite(move) : move]);
    }
    text_board(text, &replay->board);
}

static void put_ending(Text *text, const Problem *problem, const Replay *replay) {
    text_put(text, replay->length == 0 ? "no moves are given, so it ends at " : "it ends at ");
    text_board(text, &replay->board);
    text_put(text, ", not at the goal");
    for (NamedGoal name = 0; name < GOAL_COUNT; name++) {
        EpBoard goal;
        goal_make(name, replay->board.rows, replay->board.columns, &goal);
        if (board_equal(&goal, &replay->board)) {
            text_format(text, "; that board is --goal %s", GOAL_NAMES[name]);
            return;
        }
    }
    EpBoard by_columns;
    goal_by_columns(problem->goal, &by_columns);
    if (board_equal(&by_columns, &replay->board)) {
        text_format(text, "; read by columns it reaches the goal: give --goal %s",
                    format_board(&by_columns).text);
    } else if (!board_can_reach(problem->start, problem->goal)) {
        text_put(text, ", which this board cannot reach");
    }
}

static void put_falsehood(Text *text, const Problem *problem, const Answer *answer) {
    if (answer == NULL) {
        text_format(text, "it names the %s, which is not the sheet's", problem->record->text);
    } else if (answer->says_unsolvable) {
        text_put(text, "it says unsolvable, but the board can reach the goal");
    } else if (answer->begins_elsewhere) {
        text_format(text, "the path begins at another board, %s",
                    format_board(&answer->replay.written).text);
    } else {
        text_format(text, "it gives the length %s, but has %s", format_count(answer->claimed).text,
                    format_plural(answer->replay.length, "move").text);
    }
}

void text_verdict_message(Text *text, const Judgement *judgement, Notation notation) {
    const Answer *answer = judgement->answer;
    const Mark *mark = &judgement->mark;
    if (mark->verdict == VERDICT_LONGER && mark->cost == COST_TILE) {
        text_format(text, "costs %s more than the cheapest, which costs %s",
                    format_count(answer->replay.tile_sum - mark->shortest).text,
                    format_count(mark->shortest).text);
    } else if (mark->verdict == VERDICT_LONGER) {
        text_put(text, format_count(answer->replay.length - mark->shortest).text);
        text_put(text, " moves longer than the shortest, which has ");
        text_put(text, format_count(mark->shortest).text);
    } else if (mark->verdict == VERDICT_VALID) {
        text_format(text, "the %s is not known within the limits; raise --max-%s",
                    mark->cost == COST_TILE ? "least cost" : "shortest length",
                    LIMIT_NAMES[mark->limit]);
    } else if (mark->verdict == VERDICT_WRONG) {
        put_falsehood(text, judgement->problem, answer);
    } else if (mark->verdict == VERDICT_MISSING || mark->verdict == VERDICT_INVALID) {
        text_put(text,
                 mark->verdict == VERDICT_MISSING ? "no answer has this label" : judgement->error);
    } else if (mark->verdict == VERDICT_ILLEGAL) {
        put_illegal_move(text, &answer->replay, notation);
    } else if (mark->verdict == VERDICT_UNFINISHED) {
        put_ending(text, judgement->problem, &answer->replay);
    }
    if (judgement->other_notation && has_stopped_short(mark->verdict)) {
        const Notation other = notation == NOTATION_TILE ? NOTATION_BLANK : NOTATION_TILE;
        text_format(text, "; read as the %s moves it reaches the goal: give --notation %s",
                    notation_owner(other), NOTATION_NAMES[other]);
    }
}

#define EACH_VERDICT_FIELD(ROW)                                                                    \
    ROW(MARKED_LABEL, cell_text(problem->record->label), "label")                                  \
    ROW(MARKED_BOARD, cell_start(problem), "board")                                                \
    ROW(MARKED_GOAL, cell_board(problem->goal), "goal")                                            \
    ROW(MARKED_VERDICT, cell_word(VERDICTS[judgement->mark.verdict].name), "verdict")              \
    ROW(MARKED_LENGTH, has_path ? cell_number(answer->replay.length) : cell_word(NULL), "length")  \
    ROW(MARKED_MESSAGE, cell_text(judgement->message), "message")                                  \
    ROW(MARKED_SOURCE, cell_source(problem->record), "source", FIELD_REQUESTED)                    \
    ROW(MARKED_COST,                                                                               \
        is_legal ? cell_number(replay_cost(&answer->replay, judgement->mark.cost))                 \
                 : cell_word(NULL),                                                                \
        "cost", FIELD_REQUESTED)

enum { EACH_VERDICT_FIELD(FIELD_ID) };

static Cell verdict_cell(const void *row, unsigned field) {
    const Judgement *judgement = row;
    const Problem *problem = judgement->problem;
    const Answer *answer = judgement->answer;
    const bool has_path = answer != NULL && !answer->says_unsolvable;
    const bool is_legal = has_path && answer->replay.illegal == 0;
    switch (field) {
        EACH_VERDICT_FIELD(FIELD_CASE)
    default:
        return cell_word(NULL);
    }
}

static const OutputField FIELDS[] = {EACH_VERDICT_FIELD(FIELD_ROW){0}};

const FieldTable VERDICT_FIELDS = {FIELDS, .cell = verdict_cell};

/* Where a wrong path stands, between its start and its goal. */
static void put_standing(Text *text, const Style *style, const Judgement *judgement) {
    const Replay *replay = &judgement->answer->replay;
    const uint64_t made = replay->illegal > 0 ? replay->illegal - 1 : replay->length;
    Panel panels[] = {
        {.board = *judgement->problem->start, .caption = {"start"}},
        {.board = replay->board, .caption = short_text("after %s", format_count(made).text)},
        {.board = *judgement->problem->goal, .caption = {"goal"}}};
    text_char(text, '\n');
    if (made == 0) {
        panels[1] = panels[2];
    }
    text_panels(text, style, panels, COUNT_OF(panels) - (made == 0));
}

void text_verdict(Text *text, const Style *style, const Judgement *judgement) {
    const Problem *problem = judgement->problem;
    const Verdict verdict = judgement->mark.verdict;
    text_record_line(text, style, problem->record);
    const Cost cost = judgement->mark.cost;
    const bool is_by_cost = cost == COST_TILE && VERDICTS[verdict].title_by_cost != NULL;
    const char *title = is_by_cost ? VERDICTS[verdict].title_by_cost : VERDICTS[verdict].title;
    text_paint(text, style, VERDICTS[verdict].ink, title);
    text_put(text, ": ");
    const unsigned indent = (unsigned)strlen(title) + 2;
    if (verdict < VERDICT_UNSOLVABLE) {
        const Replay *replay = &judgement->answer->replay;
        text_format(text, "reaches the goal in %s",
                    format_path_size(cost, replay->length, replay->tile_sum).text);
        text_end_wrapped(text, style, indent);
        if (judgement->message != NULL) {
            text_item(text, style, "", indent, "%s", judgement->message);
        }
    } else {
        const bool is_right = verdict == VERDICT_UNSOLVABLE;
        text_wrap(text, is_right ? "right, no path reaches the goal" : judgement->message, indent,
                  style->width);
    }
    text_goal_line(text, style, problem->goal, problem->goal_origin);
    if (has_stopped_short(verdict)) {
        put_standing(text, style, judgement);
    }
}

/* "at depth 4", "with h = 3" or "with f = 12": what the search goes by. */
static ShortText format_rank(const Plan *plan, const LoggedNode *node) {
    if (!plan_is_informed(plan)) {
        return short_text(plan_minds_cost(plan) ? "with g = %u" : "at depth %u", (unsigned)node->g);
    }
    return short_text("with %c = %s", plan->algorithm->ignores_g ? 'h' : 'f',
                      format_f(plan, node->g, node->h).text);
}

static void put_node(Text *text, const char *role, const ExpansionLog *log,
                     const LoggedNode *node) {
    EpBoard board = log->goal;
    boards_get(&log->boards, node->since - 1, &board);
    board_move(&board, &(unsigned){board_blank(&board)}, (Move)node->move);
    text_format(text, "\n%s: %s (%s), a child of step %u", role, format_board(&board).text,
                format_cost(&log->plan, node->g, node->h).text, (unsigned)node->since);
}

static void put_goal_hint(Text *text, const ExpansionLog *log, const LogVerdict *verdict) {
    EpBoard start = log->goal;
    EpBoard last = log->goal;
    EpBoard by_columns;
    boards_get(&log->boards, 0, &start);
    boards_get(&log->boards, log->count - 1, &last);
    goal_by_columns(&log->goal, &by_columns);
    const bool is_other_goal =
        verdict->explains[SLIP_OTHER_GOAL] && board_equal(&verdict->other_goal, &by_columns);
    if (!board_equal(&by_columns, &log->goal) &&
        (is_other_goal || board_equal(&last, &by_columns))) {
        text_format(text, "\nRead by columns it heads for the goal: give --goal %s",
                    format_board(&by_columns).text);
    } else if (!board_can_reach(&start, &log->goal)) {
        text_put(text, "\nIts start cannot reach the goal");
    }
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
        put_node(text, "Taken", log, &verdict->taken);
        put_node(text, "Waiting", log, &verdict->rival);
    } else if (verdict->outcome == LOG_REPEATED) {
        text_format(text, "Wrong: step %u expands the board of step %u again", step,
                    (unsigned)verdict->taken.since);
    } else if (verdict->outcome == LOG_PAST_GOAL) {
        text_format(text, "Wrong: step %u comes after the goal, where the search should end", step);
    } else if (verdict->outcome == LOG_NOT_PRODUCED) {
        text_format(text, "Wrong: step %u takes a board that is no child of an earlier one", step);
    } else {
        text_format(text, "Sound: %s in a correct order, %s",
                    format_plural(verdict->steps, "step").text,
                    verdict->outcome == LOG_FINISHED ? "to the end" : "but the log stops early");
        text_put(text, verdict->steps < log->count ? ", and then a solution" : "");
    }
    for (Slip slip = 0; slip < SLIP_COUNT; slip++) {
        if (verdict->explains[slip]) {
            text_format(text, "\nThe whole log would follow from %s%s", SLIPS[slip],
                        slip == SLIP_OTHER_GOAL ? format_board(&verdict->other_goal).text : "");
        }
    }
    put_goal_hint(text, log, verdict);
    text_put(text, "\nChecked as ");
    text_plan_title(text, &log->plan);
    text_char(text, '\n');
    text_goal(text, &log->goal, origin);
}
