/* The result of one search for a report: as Markdown, or as a picture. */
#include "report/solution.h"

#include "base/number.h"
#include "report/format/board.h"
#include "report/format/paragraph.h"
#include "report/format/quantity.h"

enum { PAGE_WIDTH = 680, LEAST_PITCH = 72, GRID_GAP = 20, CAPTION_HEIGHT = 32 };

/* Paragraphs, a line each. The first is a title. */
static void put_words(Text *words, const Style *style, const Solution *solution) {
    const EpResult *result = solution->result;
    text_outcome(words, solution);
    text_char(words, '\n');
    text_problem(words, solution->problem, GOAL_BY_OPTION);
    if (result_has_path(solution->result) && result->length > 0) {
        text_format(words, "Moves are the %s.\n", notation_owner(style->notation));
    }
    text_counts_line(words, result);
}

void markdown_solution(Text *text, const Style *style, const Solution *solution) {
    Text words = {0};
    put_words(&words, style, solution);
    text_notes(text, style, &words, true);
    if (result_has_path(solution->result)) {
        text_put(text, "\n```text\n");
        text_strip(text, style, solution->problem->start, solution->result->moves,
                   solution->result->length);
        text_put(text, "```\n");
    }
}

void svg_solution(Picture *picture, const Style *style, const Solution *solution) {
    const EpResult *result = solution->result;
    Text words = {0};
    put_words(&words, style, solution);
    picture_put_heading(picture, &words);

    Panel panel = {.board = *solution->problem->start, .caption = {"start"}};
    unsigned blank = board_blank(&panel.board);
    const int pitch = (int)greater(LEAST_PITCH, (uint64_t)svg_grid_width(&panel.board) + GRID_GAP);
    const int height = GRID_CELL_HEIGHT * panel.board.rows;
    const size_t abreast = style->notation == NOTATION_BOARDS ? 1 : (size_t)(PAGE_WIDTH / pitch);
    const size_t length = result_has_path(solution->result) ? result->length : 0;
    const size_t drawn = style->full ? length : (size_t)lesser(length, LONGEST_SHOWN_PATH);
    picture->height -= PICTURE_LINE_HEIGHT;
    for (size_t step = 0; step <= drawn && !picture_is_full(picture); step++) {
        if (step > 0) {
            const Move move = move_of_letter(result->moves[step - 1]);
            panel.marked = board_move(&panel.board, &blank, move);
            panel.caption = format_step(style, step, move, panel.marked);
        }
        const double left = pitch * (double)(step % abreast);
        picture->height += step % abreast == 0 ? CAPTION_HEIGHT + height : 0;
        svg_text(&picture->text, left, picture->height - height - 5, "font-size='11'",
                 panel.caption.text);
        svg_grid(&picture->text, left, picture->height - height, &panel.board, panel.marked);
        picture_widen(picture, left + pitch);
    }
    if (drawn < length) {
        text_format(&words, "\n... %s; --full shows them all\n",
                    format_plural(length - drawn, "more board").text);
        picture_put_notes(picture, &words);
    }
}
