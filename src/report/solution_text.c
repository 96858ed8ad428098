#include "report/solution.h"

#include "base/number.h"
#include "report/format/board.h"
#include "report/format/escape.h"
#include "report/format/paragraph.h"
#include "report/format/quantity.h"

enum { LABEL_WIDTH = 13, LETTERS_AT_EACH_END = 30, TILES_AT_EACH_END = 8 };

void text_plan_title(Text *text, const Plan *plan) {
    text_put(text, plan->algorithm->title);
    if (plan_is_informed(plan)) {
        text_put(text, " with ");
        text_escape(text, plan->heuristic->title, ESCAPE_PLAIN);
    }
    if (plan->width > 0) {
        text_format(text, " (width %s)", format_count(plan->width).text);
    }
    if (plan->weight != MILLION) {
        text_format(text, " (weight %.10g)", (double)plan->weight / MILLION);
    }
}

void text_solved(Text *text, const EpResult *result) {
    text_format(text, "Solved in %s (%s)", format_plural(result->length, "move").text,
                result->shortest ? "shortest" : "may not be shortest");
}

void text_counts(Text *text, const EpCounts *counts) {
    text_format(text, "%s expanded, %s generated, %s stored", format_count(counts->expanded).text,
                format_count(counts->generated).text, format_count(counts->stored).text);
    if (counts->stored > 0) {
        text_format(text, " (start + %s)", format_count(counts->stored - 1).text);
    }
    text_format(text, ", at most %s waiting", format_count(counts->max_frontier).text);
}

void text_outcome(Text *text, const Solution *solution) {
    const EpResult *result = solution->result;
    if (result->status == EP_UNSOLVABLE) {
        text_put(text, "Unsolvable: no moves lead from this board to the goal");
    } else if (result->limit == EP_LIMIT_STUCK) {
        text_put(text, "Not solved: ");
        text_plan_title(text, solution->plan);
        text_put(text, " got stuck");
    } else if (result->status == EP_LIMIT) {
        text_format(text, "Not solved: the %s limit stopped ",
                    result->limit == EP_LIMIT_NODES ? "node" : limit_name(result->limit));
        text_plan_title(text, solution->plan);
    } else {
        text_solved(text, result);
        if (!solution->plan->algorithm->automatic) {
            text_put(text, " by ");
            text_plan_title(text, solution->plan);
        }
    }
}

static void put_headline(Text *text, const Style *style, const Solution *solution) {
    static const Ink INKS[] = {
        [EP_SOLVED] = INK_BOLD, [EP_UNSOLVABLE] = INK_BAD, [EP_LIMIT] = INK_WARN};
    const EpResult *result = solution->result;
    text_record_line(text, solution->problem->record);
    const Paragraph headline = paragraph_begin(text, style, INKS[result->status]);
    text_outcome(text, solution);
    paragraph_end(headline);
    text_goal_line(text, solution->problem->goal, solution->problem->goal_origin);
    text_char(text, '\n');
}

static void put_moves(Text *text, const Style *style, const EpBoard *start, const char *moves,
                      size_t length) {
    const bool whole = length <= LONGEST_SHOWN_PATH || style->full;
    const Notation letters = style->notation == NOTATION_TILE ? NOTATION_TILE : NOTATION_BLANK;
    Paragraph item = paragraph_begin_item(
        text, style, letters == NOTATION_TILE ? "Tile moves" : "Blank moves", LABEL_WIDTH);
    text_path(text, start, moves, whole ? length : LETTERS_AT_EACH_END, letters);
    if (!whole) {
        text_put(text, " ... ");
        text_path(text, start, moves + length - LETTERS_AT_EACH_END, LETTERS_AT_EACH_END, letters);
    }
    paragraph_end(item);

    item = paragraph_begin_item(text, style, "Tiles moved", LABEL_WIDTH);
    EpBoard board = *start;
    unsigned blank = board_blank(&board);
    for (size_t i = 0; i < length; i++) {
        const unsigned tile = board_move(&board, &blank, move_of_letter(moves[i]));
        if (whole || i < TILES_AT_EACH_END || i >= length - TILES_AT_EACH_END) {
            text_number(text, tile);
            text_char(text, ' ');
        } else if (i == TILES_AT_EACH_END) {
            text_put(text, "... ");
        }
    }
    paragraph_end(item);
}

static void put_effort(Text *text, const Style *style, const Solution *solution) {
    const EpResult *result = solution->result;
    if (solution->plan->algorithm->bound == BOUND_BEST_PATH && result->bound > 0) {
        text_item(text, style, "First bound", LABEL_WIDTH,
                  short_text("%u moves, from a quick weighted A* that is not counted",
                             (unsigned)result->bound)
                      .text);
    }
    if (solution->plan->algorithm->bound != BOUND_BEST_PATH && result->bound > 0 &&
        result->status == EP_LIMIT) {
        text_item(text, style, "Bound", LABEL_WIDTH,
                  short_text("%u reached", (unsigned)result->bound).text);
    }
    if (result->counted) {
        const Paragraph item = paragraph_begin_item(text, style, "Nodes", LABEL_WIDTH);
        text_counts(text, &result->counts);
        paragraph_end(item);
    }
    if (result->counted && result->status == EP_LIMIT) {
        text_item(text, style, "Memory", LABEL_WIDTH, format_bytes(result->memory).text);
    }
    text_item(text, style, "Time", LABEL_WIDTH, format_seconds(result->seconds).text);
}

void text_solution(Text *text, const Style *style, const Solution *solution) {
    const Problem *problem = solution->problem;
    const EpResult *result = solution->result;
    put_headline(text, style, solution);
    if (result->status == EP_SOLVED) {
        text_strip(text, style, problem->start, result->moves, result->length);
    } else {
        const Panel ends[] = {{.board = *problem->start, .caption = {"start"}},
                              {.board = *problem->goal, .caption = {"goal"}}};
        text_panels(text, style, ends, COUNT_OF(ends));
    }
    text_char(text, '\n');
    if (result->status == EP_SOLVED && result->length > 0) {
        put_moves(text, style, problem->start, result->moves, result->length);
    }
    const bool was_searched = result->status != EP_UNSOLVABLE || result->counted;
    if (was_searched) {
        put_effort(text, style, solution);
    }
    if (solution->message != NULL) {
        text_add(text, "\n", was_searched);
        text_wrap(text, solution->message, 0, style->width);
    }
}
