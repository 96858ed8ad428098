#include "report/solution.h"

#include "base/number.h"
#include "report/format/board.h"
#include "report/format/quantity.h"

enum { LABEL_WIDTH = 13, LETTERS_AT_EACH_END = 30, TILES_AT_EACH_END = 8 };

void text_plan_title(Text *text, const Plan *plan) {
    text_put(text, plan->algorithm->title);
    if (plan_is_informed(plan)) {
        text_format(text, " with %s", plan->heuristic->title);
    }
    if (plan->weight != MILLION) {
        text_format(text, " (weight %.10g)", (double)plan->weight / MILLION);
    }
}

void text_counts(Text *text, const EpCounts *counts) {
    text_format(text, "%s expanded, %s generated, %s stored", format_count(counts->expanded).text,
                format_count(counts->generated).text, format_count(counts->stored).text);
    if (counts->stored > 0) {
        text_format(text, " (start + %s)", format_count(counts->stored - 1).text);
    }
    text_format(text, ", at most %s waiting", format_count(counts->max_frontier).text);
}

/* A report in the making. Each paragraph is gathered in `words`, and then wrapped. */
typedef struct {
    Text *text;
    const Style *style;
    Text words;
} Page;

static void end_paragraph(Page *page, unsigned indent) {
    text_wrap(page->text, text_string(&page->words), indent, page->style->width);
    page->text->failed |= page->words.failed;
    page->words.length = 0;
}

static void end_entry(Page *page, const char *label) {
    text_put(page->text, label);
    text_repeat(page->text, ' ', LABEL_WIDTH - strlen(label));
    end_paragraph(page, LABEL_WIDTH);
}

static void put_headline(Page *page, const Solution *solution) {
    const EpResult *result = solution->result;
    text_record_line(page->text, solution->problem->record);
    if (result->status == EP_UNSOLVABLE) {
        text_ink(page->text, page->style, INK_BAD);
        text_put(&page->words, "Unsolvable: no moves lead from this board to the goal");
    } else if (result->status == EP_LIMIT) {
        text_ink(page->text, page->style, INK_WARN);
        text_format(&page->words, "Not solved: the %s limit stopped ",
                    result->limit == EP_LIMIT_NODES ? "node" : limit_name(result->limit));
        text_plan_title(&page->words, solution->plan);
    } else {
        text_ink(page->text, page->style, INK_BOLD);
        text_format(&page->words, "Solved in %s (%s)", format_plural(result->length, "move").text,
                    result->shortest ? "shortest" : "may not be shortest");
        if (solution->plan->algorithm != &AUTO) {
            text_put(&page->words, " by ");
            text_plan_title(&page->words, solution->plan);
        }
    }
    end_paragraph(page, 0);
    text_ink(page->text, page->style, INK_PLAIN);
    text_goal_line(page->text, solution->problem->goal, solution->problem->goal_origin);
    text_char(page->text, '\n');
}

static void put_moves(Page *page, const EpBoard *start, const char *moves, size_t length) {
    const bool whole = length <= LONGEST_SHOWN_PATH || page->style->full;
    const Notation letters =
        page->style->notation == NOTATION_TILE ? NOTATION_TILE : NOTATION_BLANK;
    text_path(&page->words, start, moves, whole ? length : LETTERS_AT_EACH_END, letters);
    if (!whole) {
        text_put(&page->words, " ... ");
        text_path(&page->words, start, moves + length - LETTERS_AT_EACH_END, LETTERS_AT_EACH_END,
                  letters);
    }
    end_entry(page, letters == NOTATION_TILE ? "Tile moves" : "Blank moves");

    EpBoard board = *start;
    unsigned blank = board_blank(&board);
    for (size_t i = 0; i < length; i++) {
        const unsigned tile = board_move(&board, &blank, move_of_letter(moves[i]));
        if (whole || i < TILES_AT_EACH_END || i >= length - TILES_AT_EACH_END) {
            text_number(&page->words, tile);
            text_char(&page->words, ' ');
        } else if (i == TILES_AT_EACH_END) {
            text_put(&page->words, "... ");
        }
    }
    end_entry(page, "Tiles moved");
}

static void put_effort(Page *page, const Solution *solution) {
    const EpResult *result = solution->result;
    if (solution->plan->algorithm == &DFBNB && result->bound > 0) {
        text_format(&page->words, "%u moves, from a quick weighted A* that is not counted",
                    (unsigned)result->bound);
        end_entry(page, "First bound");
    }
    if (solution->plan->algorithm != &DFBNB && result->bound > 0 && result->status == EP_LIMIT) {
        text_format(&page->words, "%u reached", (unsigned)result->bound);
        end_entry(page, "Bound");
    }
    if (result->counted) {
        text_counts(&page->words, &result->counts);
        end_entry(page, "Nodes");
    }
    if (result->counted && result->status == EP_LIMIT) {
        text_put(&page->words, format_bytes(result->memory).text);
        end_entry(page, "Memory");
    }
    text_put(&page->words, format_seconds(result->seconds).text);
    end_entry(page, "Time");
}

void text_solution(Text *text, const Style *style, const Solution *solution) {
    const Problem *problem = solution->problem;
    const EpResult *result = solution->result;
    Page page = {.text = text, .style = style};
    put_headline(&page, solution);
    if (result->status == EP_SOLVED) {
        text_strip(text, style, problem->start, result->moves, result->length);
    } else {
        const Panel ends[] = {{.board = *problem->start, .caption = "start"},
                              {.board = *problem->goal, .caption = "goal"}};
        text_panels(text, style, ends, COUNT_OF(ends));
    }
    text_char(text, '\n');
    if (result->status == EP_SOLVED && result->length > 0) {
        put_moves(&page, problem->start, result->moves, result->length);
    }
    if (result->status != EP_UNSOLVABLE) {
        put_effort(&page, solution);
    }
    if (solution->message != NULL) {
        text_add(text, "\n", result->status != EP_UNSOLVABLE);
        text_wrap(text, solution->message, 0, style->width);
    }
    text_free(&page.words);
}
