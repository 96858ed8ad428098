#include "report/solution.h"

#include "base/number.h"
#include "report/format/board.h"
#include "report/format/escape.h"
#include "report/format/paragraph.h"
#include "report/format/quantity.h"

enum {
    LABEL_WIDTH = 13,
    LONGEST_UNGROUPED = 40, /* moves */
    GROUP = 5,
    LONGEST_PLAYABLE = 20000, /* a longer path shows only its ends */
    LETTERS_AT_EACH_END = 30,
    TILES_AT_EACH_END = 8
};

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

void text_length_and_bound(Text *text, size_t length, size_t lower_bound) {
    text_format(text, "%s; the shortest has at least %s", format_plural(length, "move").text,
                format_count(lower_bound).text);
}

void text_counts(Text *text, const EpCounts *counts) {
    text_format(text, "%s expanded, %s generated, %s stored", format_count(counts->expanded).text,
                format_count(counts->generated).text, format_count(counts->stored).text);
    if (counts->stored > 0) {
        text_format(text, " (start + %s)", format_count(counts->stored - 1).text);
    }
    text_format(text, ", at most %s waiting", format_count(counts->max_frontier).text);
}

void text_counts_line(Text *text, const EpResult *result) {
    if (result->counted) {
        text_put(text, "Nodes: ");
        text_counts(text, &result->counts);
        text_char(text, '\n');
    }
}

void text_outcome(Text *text, const Solution *solution) {
    const EpResult *result = solution->result;
    if (result->status == EP_UNSOLVABLE) {
        text_put(text, "Unsolvable: no moves lead from this board to the goal");
    } else if (result->limit == EP_LIMIT_STUCK) {
        text_put(text, "Not solved: ");
        text_plan_title(text, solution->plan);
        text_put(text, " got stuck");
    } else if (result->status == EP_LIMIT && result_has_path(result)) {
        text_put(text, "Best path found: ");
        text_length_and_bound(text, result->length, result->lower_bound);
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

/* Parts the move at `index` from the last. A line holds whole groups, each `width` wide. */
static void put_gap(Text *text, const Style *style, size_t index, size_t width, size_t gap) {
    const size_t room = style->width > LABEL_WIDTH ? style->width - LABEL_WIDTH : 0;
    const size_t fitting = (size_t)greater(1, (room + gap) / (width + gap));
    const size_t abreast = fitting > 1 ? fitting - fitting % 2 : 1; /* so lines count in tens */
    if (index > 0 && index % GROUP == 0) {
        const bool ends_line = index / GROUP % abreast == 0;
        text_add(text, "\n", ends_line);
        text_repeat(text, ' ', ends_line ? LABEL_WIDTH : gap);
    }
}

static void put_letters(Text *text, const Style *style, const EpBoard *start, const char *moves,
                        size_t length, bool whole) {
    const Notation notation = style->notation == NOTATION_TILE ? NOTATION_TILE : NOTATION_BLANK;
    const Paragraph item = paragraph_begin_item(
        text, style, notation == NOTATION_TILE ? "Tile moves" : "Blank moves", LABEL_WIDTH);
    if (whole && length > LONGEST_UNGROUPED) {
        for (size_t i = 0; i < length; i += GROUP) {
            put_gap(text, style, i, GROUP, 1);
            text_path(text, start, moves + i, (size_t)lesser(GROUP, length - i), notation);
        }
        text_char(text, '\n');
        return;
    }
    text_path(text, start, moves, whole ? length : LETTERS_AT_EACH_END, notation);
    if (!whole) {
        text_put(text, " ... ");
        text_path(text, start, moves + length - LETTERS_AT_EACH_END, LETTERS_AT_EACH_END, notation);
    }
    paragraph_end(item);
}

static void put_tiles(Text *text, const Style *style, const EpBoard *start, const char *moves,
                      size_t length, bool whole) {
    const Paragraph item = paragraph_begin_item(text, style, "Tiles moved", LABEL_WIDTH);
    const bool in_groups = whole && length > LONGEST_UNGROUPED;
    const size_t digits = strlen(format_count(board_cells(start) - 1).text);
    EpBoard board = *start;
    unsigned blank = board_blank(&board);
    for (size_t i = 0; i < length; i++) {
        const unsigned tile = board_move(&board, &blank, move_of_letter(moves[i]));
        if (in_groups) {
            put_gap(text, style, i, GROUP * (digits + 1) - 1, 3);
            text_format(text, "%*u", (int)digits + (i % GROUP > 0), tile);
        } else if (whole || i < TILES_AT_EACH_END || i >= length - TILES_AT_EACH_END) {
            text_number(text, tile);
            text_char(text, ' ');
        } else if (i == TILES_AT_EACH_END) {
            text_put(text, "... ");
        }
    }
    in_groups ? text_char(text, '\n') : paragraph_end(item);
}

static void put_effort(Text *text, const Style *style, const Solution *solution) {
    const EpResult *result = solution->result;
    if (solution->plan->algorithm->bound == BOUND_BEST_PATH && result->bound > 0) {
        const bool is_reduced = strcmp(result->first_algorithm, "reduce") == 0;
        text_item(text, style, "First bound", LABEL_WIDTH,
                  short_text("%s, from %s", format_plural(result->bound, "move").text,
                             is_reduced ? "reduce, as weighted A* gave up"
                                        : "a quick weighted A* that is not counted")
                      .text);
    } else if (result->bound > 0 && !result_has_path(result)) {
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
    if (result_has_path(result)) {
        text_strip(text, style, problem->start, result->moves, result->length);
    } else {
        const Panel ends[] = {{.board = *problem->start, .caption = {"start"}},
                              {.board = *problem->goal, .caption = {"goal"}}};
        text_panels(text, style, ends, COUNT_OF(ends));
    }
    text_char(text, '\n');
    if (result->length > 0) {
        const bool whole = result->length <= LONGEST_PLAYABLE || style->full;
        put_letters(text, style, problem->start, result->moves, result->length, whole);
        put_tiles(text, style, problem->start, result->moves, result->length, whole);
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
