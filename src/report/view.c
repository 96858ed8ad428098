#include "report/view.h"

#include "base/number.h"
#include "report/format/board.h"
#include "report/format/quantity.h"

#include <stdio.h>

enum { DRAIN_SIZE = 32 << 10, LONGEST_PATH_TEXT = 60, LONGEST_UNBROKEN_BOARD = 16 };

bool scene_drain(const Scene *scene) {
    return (scene->out->length < DRAIN_SIZE && !scene->out->failed) || scene->flush(scene->context);
}

Label label_format(const char *format, ...) {
    Label label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

size_t step_id_limit(const Step *step) {
    NodeId greatest = step->node.id;
    for (unsigned i = 0; i < step->child_count; i++) {
        greatest = step->children[i].id > greatest ? step->children[i].id : greatest;
    }
    return (size_t)greatest + 1;
}

static Label label_millionths(uint64_t millionths) {
    return label_format("%.15g", (double)millionths / MILLION);
}

Label label_f(const Plan *plan, uint32_t g, uint32_t h) {
    if (plan->weight != MILLION) {
        return label_millionths((uint64_t)g * MILLION + (uint64_t)h * plan->weight);
    }
    return label_format("%u", (unsigned)(plan->algorithm == &GREEDY ? h : g + h));
}

Label label_cost(const Plan *plan, uint32_t g, uint32_t h) {
    if (!plan_is_informed(plan)) {
        return label_format("g=%u", (unsigned)g);
    }
    if (plan->algorithm == &GREEDY) {
        return label_format("g=%u h=%u", (unsigned)g, (unsigned)h);
    }
    if (plan->weight != MILLION) {
        return label_format("%u+%s*%u=%s", (unsigned)g, label_millionths(plan->weight).text,
                            (unsigned)h, label_f(plan, g, h).text);
    }
    return label_format("%u+%u=%u", (unsigned)g, (unsigned)h, (unsigned)(g + h));
}

unsigned tile_moved(const EpBoard *board, Move move) {
    const int cell = move == MOVE_NONE ? NO_CELL
                                       : cell_after(board->rows, board->columns, board_blank(board),
                                                    move_opposite(move));
    return cell != NO_CELL ? board->tiles[cell] : 0;
}

Label label_move(const Style *style, const EpBoard *board, Move move) {
    return style->notation == NOTATION_NUMBERS
               ? label_format("tile %u", tile_moved(board, move))
               : label_format("%s", move_word(move, style->notation));
}

static void put_boards(Text *words, const Scene *scene) {
    const Problem *problem = scene->problem;
    Text lines = {0};
    text_put(&lines, "Start ");
    text_board(&lines, problem->start);
    text_char(&lines, '\n');
    /* Advice on choosing a goal has no place in a page to hand in. */
    text_goal_line(&lines, problem->goal,
                   scene->style->format == FORMAT_TEXT ? problem->goal_origin : GOAL_BY_OPTION);
    /* A space after each row lets a long board wrap. */
    const bool is_long = board_cells(problem->start) > LONGEST_UNBROKEN_BOARD;
    for (const char *next = text_string(&lines); *next != '\0'; next++) {
        text_char(words, *next);
        text_add(words, " ", is_long && *next == '/');
    }
    words->failed |= lines.failed;
    text_free(&lines);
}

static void put_conventions(Text *words, const Plan *plan) {
    text_put(words, "Conventions: --order ");
    for (size_t i = 0; i < MOVE_COUNT; i++) {
        text_char(words, move_letter(plan->order[i]));
    }
    const char *const values[SETTING_COUNT] = {
        [SETTING_GOAL_TEST] = GOAL_TEST_NAMES[plan->goal_test],
        [SETTING_PRUNE] = PRUNE_NAMES[plan->prune],
        [SETTING_TIE_BREAK] = TIE_BREAK_NAMES[plan->tie_break]};
    for (Setting setting = SETTING_ALGO; setting < SETTING_COUNT; setting++) {
        if (values[setting] != NULL && algorithm_takes(plan->algorithm, setting)) {
            text_format(words, " --%s %s", SETTING_NAMES[setting], values[setting]);
        }
    }
    text_char(words, '\n');
}

void words_heading(Text *words, const Scene *scene) {
    const Plan *plan = scene->plan;
    const size_t first = words->length;
    text_plan_title(words, plan);
    if (words->length > first && words->bytes[first] >= 'a' && words->bytes[first] <= 'z') {
        words->bytes[first] += 'A' - 'a';
    }
    text_char(words, '\n');
    const Record *record = scene->problem->record;
    if (record->label != NULL) {
        text_put(words, "Board ");
        text_escape(words, record->label, ESCAPE_PLAIN);
        text_char(words, '\n');
    }
    put_boards(words, scene);
    put_conventions(words, plan);
    text_format(words, "Moves are the %s; ",
                scene->style->notation == NOTATION_BLANK ? "blank's" : "tiles'");
    text_put(words, !plan_is_informed(plan)      ? "g is the depth.\n"
                    : plan->algorithm == &GREEDY ? "g is the depth, and f is h alone.\n"
                    : plan->weight != MILLION    ? "costs are g+W*h=f.\n"
                                                 : "costs are g+h=f.\n");
    if (plan->algorithm == &DFBNB) {
        text_put(words,
                 "The bound is one less than the best path so far. The first path comes from "
                 "a quick search that is not shown.\n");
    }
}

static void put_solved(Text *words, const Scene *scene, const EpResult *result) {
    text_format(words, "Solved in %s move%s (%s)", figure_count(result->length).text,
                plural(result->length), result->shortest ? "shortest" : "may not be shortest");
    const size_t before = words->length;
    text_put(words, ": ");
    text_path(words, scene->problem->start, result->moves, result->length, scene->style->notation);
    if (result->length == 0 || words->length - before > LONGEST_PATH_TEXT) {
        words->length = before;
    }
    text_char(words, '\n');
    if (scene->plan->algorithm == &DFBNB && result->bound == result->length) {
        text_put(words, "This is the quick first path; the search found none shorter.\n");
    }
}

void words_ending(Text *words, const Scene *scene, const EpResult *result, uint64_t steps) {
    if (result->limit == EP_LIMIT_STOPPED) {
        text_format(words, "Stopped after %s step%s. Use --steps N for more, or --full for all.\n",
                    figure_count(steps).text, plural(steps));
    } else if (result->status == EP_SOLVED) {
        put_solved(words, scene, result);
    } else {
        text_format(words, "Not solved: --max-%s was reached after %s step%s.\n",
                    limit_name(result->limit), figure_count(steps).text, plural(steps));
    }
    if (result->counted) {
        text_put(words, "Nodes: ");
        text_counts(words, &result->counts);
        text_char(words, '\n');
    }
}

void words_wrap(Text *words, Text *out, unsigned width) {
    size_t at = 0;
    for (const char *line; (line = text_next_line(words, &at)) != NULL;) {
        text_wrap(out, line, 0, width);
    }
    out->failed |= words->failed;
    text_free(words);
}
