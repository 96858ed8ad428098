/* A comparison for people, as text or Markdown: a table for each board, a row for each board, or
 * the means for each length. */
#include "report/compare/comparison.h"

#include "report/format/board.h"
#include "report/format/paragraph.h"
#include "report/format/table.h"

#include <math.h>

/* Times and sizes get the width of their longest form, so that no run's timing moves a column. */
enum { TIME_WIDTH = 8, MEMORY_WIDTH = 7 };

static const char LONGER_NOTE[] = "* Longer than the shortest path\n";

static bool is_markdown(const Style *style) {
    return style->format == FORMAT_MARKDOWN;
}

/* A blank line in text. Markdown has one after every block anyway. */
static void put_gap(Text *text, const Style *style) {
    text_add(text, "\n", !is_markdown(style));
}

/* The goal, or NULL for several, and the options of the whole command. */
static void put_setting(Text *text, const Style *style, const EntryList *entries,
                        const EpBoard *goal, GoalOrigin origin) {
    if (goal != NULL) {
        text_goal_line(text, goal, origin);
        text_add(text, "\n", is_markdown(style));
    } else {
        text_paragraph(text, style, INK_PLAIN, "The boards have different goals");
    }
    if (entries->options[0] != '\0') {
        text_paragraph(text, style, INK_PLAIN, "Options %s", entries->options);
    }
    put_gap(text, style);
}

/* Writes and frees the footnotes, a line each, if there are any. */
static void put_notes(Text *text, const Style *style, Text *notes) {
    if (notes->length > 0) {
        put_gap(text, style);
        text_paragraph(text, style, INK_PLAIN, "%s", text_string(notes));
    }
    text_free_scratch(notes, text);
}

/* With `marks_limits`, any mean that takes in a run cut short says so. */
static void add_mean(Table *table, const Style *style, const Sums *sums, Measure measure,
                     bool marks_limits) {
    const int width = measure == MEASURE_SECONDS  ? TIME_WIDTH
                      : measure == MEASURE_MEMORY ? MEMORY_WIDTH
                                                  : 0;
    const ShortText mean =
        short_text("%*s", is_markdown(style) ? 0 : width, format_mean(sums, measure).text);
    const bool is_length = measure == MEASURE_LENGTH;
    if (marks_limits && sums->limited > 0) {
        table_add_marked_cell(table, mean.text, INK_BAD, '!');
    } else if (is_length && sums->longer > 0) {
        table_add_marked_cell(table, mean.text, INK_WARN, '*');
    } else {
        table_add_marked_cell(table, mean.text,
                              is_length && sums->limited > 0 ? INK_BAD : INK_PLAIN, 0);
    }
}

/* BESIDE_BAR allows for the last four numbers, which long names push into the band of the bars. */
enum { LONGEST_BAR = 40, SHORTEST_BAR = 15, MARKDOWN_BAR = 12, BESIDE_BAR = 37 };

static const struct {
    const char *title;
    Measure measure;
} BOARD_COLUMNS[] = {
    {"length", MEASURE_LENGTH}, {"expanded", MEASURE_EXPANDED},    {"generated", MEASURE_GENERATED},
    {"stored", MEASURE_STORED}, {"waiting", MEASURE_MAX_FRONTIER}, {"deepest", MEASURE_MAX_DEPTH},
    {"b*", MEASURE_BRANCHING},  {"time", MEASURE_SECONDS},         {"memory", MEASURE_MEMORY},
};

static double decades_generated(const Sums *sums) {
    return log10(1 + sums->totals[MEASURE_GENERATED]);
}

/* The longest bar fills the room that the names and the numbers leave. */
static double bar_scale(const Style *style, const EntryList *entries, const BoardGroup *board) {
    double decades = 1;
    size_t room = is_markdown(style) ? MARKDOWN_BAR : LONGEST_BAR;
    for (size_t entry = 0; entry < entries->count; entry++) {
        const double own = decades_generated(&board->sums[entry]);
        decades = own > decades ? own : decades;
        const size_t taken = strlen(entries->names[entry]) + BESIDE_BAR;
        while (room > SHORTEST_BAR && taken + room > style->width) {
            room--;
        }
    }
    return (double)room / decades;
}

static void put_board_table(Text *text, const Style *style, const EntryList *entries,
                            const BoardGroup *board) {
    Table table = {.key_count = 1};
    table_add_column(&table, (TableColumn){.title = "algorithm", .left = true});
    for (size_t i = 0; i < COUNT_OF(BOARD_COLUMNS); i++) {
        const bool follows = BOARD_COLUMNS[i].measure == MEASURE_MEMORY;
        table_add_column(&table,
                         (TableColumn){.title = BOARD_COLUMNS[i].title, .follows = follows});
    }
    table_add_column(&table,
                     (TableColumn){.title = "generated (log)", .follows = true, .left = true});
    const double steps_per_decade = bar_scale(style, entries, board);
    for (size_t entry = 0; entry < entries->count; entry++) {
        const Sums *sums = &board->sums[entry];
        table_add_cell(&table, entries->names[entry]);
        for (size_t i = 0; i < COUNT_OF(BOARD_COLUMNS); i++) {
            add_mean(&table, style, sums, BOARD_COLUMNS[i].measure, false);
        }
        Text bar = {0};
        for (int left = (int)(decades_generated(sums) * steps_per_decade + 0.5); left > 0; left--) {
            text_put(&bar, is_markdown(style) ? "\xE2\x96\x88" /* a full block */ : "#");
        }
        table_add_cell(&table, text_string(&bar));
        text_free_scratch(&bar, text);
    }
    text_table(text, style, &table);
}

static void put_board_heading(Text *text, const Style *style, const Problem *problem,
                              const BoardGroup *board) {
    const Paragraph heading = paragraph_begin(text, style, INK_BOLD);
    text_format(text, "Board %s: ", format_count(problem->index + 1).text);
    text_board(text, problem->start);
    if (problem->record->label != NULL) {
        text_put(text, " (");
        text_escape(text, problem->record->label, ESCAPE_PLAIN);
        text_char(text, ')');
    }
    if (board->status == EP_UNSOLVABLE) {
        text_put(text, ", unsolvable");
    } else if (board->shortest == UNKNOWN_LENGTH) {
        text_put(text, ", shortest path not known");
    } else {
        text_format(text, ", shortest path %s", format_plural(board->shortest, "move").text);
    }
    paragraph_end(heading);
}

void text_board_comparison(Text *text, const Style *style, const EntryList *entries,
                           const BoardGroup *board, const EntryRun *runs) {
    const Problem *problem = runs->solution.problem;
    if (problem->index > 0) {
        put_gap(text, style);
    }
    put_board_heading(text, style, problem, board);
    if (board->status == EP_UNSOLVABLE) {
        text_paragraph(text, style, INK_PLAIN, "%s", runs->solution.message);
        return;
    }
    put_setting(text, style, entries, problem->goal, problem->goal_origin);
    put_board_table(text, style, entries, board);
    Text notes = {0};
    for (size_t entry = 0; entry < entries->count && notes.length == 0; entry++) {
        text_put(&notes, board->sums[entry].longer > 0 ? LONGER_NOTE : "");
    }
    for (size_t entry = 0; entry < entries->count; entry++) {
        if (runs[entry].solution.message != NULL) {
            text_format(&notes, "%s: %s\n", entries->names[entry], runs[entry].solution.message);
        }
    }
    put_notes(text, style, &notes);
}

_Static_assert(1 + 3 * MOST_ENTRIES <= TABLE_MOST_COLUMNS, "three columns for each entry");

static void put_boards_table(Text *text, const Style *style, const Comparison *comparison) {
    const EntryList *entries = comparison->entries;
    Table table = {.key_count = 1};
    table_add_column(&table, (TableColumn){.title = "board", .left = true});
    for (size_t entry = 0; entry < entries->count; entry++) {
        /* The short title lets three entries share 80 columns. */
        const char *length = is_markdown(style) ? "length" : "len";
        table_add_column(&table, (TableColumn){.title = length, .group = entries->names[entry]});
        table_add_column(&table, (TableColumn){.title = "nodes", .follows = true});
        table_add_column(&table, (TableColumn){.title = "time", .follows = true});
    }
    for (size_t i = 0; i < comparison->boards.count; i++) {
        const BoardGroup *board = group_at(&comparison->boards, i);
        table_add_cell(&table, board->name);
        for (const Sums *sums = board->sums; sums < board->sums + entries->count; sums++) {
            if (board->status == EP_SOLVED) {
                add_mean(&table, style, sums, MEASURE_LENGTH, false);
            } else {
                table_add_marked_cell(&table, board->status == EP_INVALID ? "bad" : "none", INK_BAD,
                                      0);
            }
            add_mean(&table, style, sums, MEASURE_GENERATED, false);
            add_mean(&table, style, sums, MEASURE_SECONDS, false);
        }
    }
    text_table(text, style, &table);
}

void text_comparison_end(Text *text, const Style *style, const Comparison *comparison) {
    if (comparison->board_count < 2 || comparison_solvable(comparison) == 0) {
        return;
    }
    const bool whole = comparison->boards.count == comparison->board_count;
    put_gap(text, style);
    text_paragraph(text, style, INK_BOLD, "%s%s boards: length, nodes generated and time",
                   whole ? "" : "The first ", format_count(comparison->boards.count).text);
    put_setting(text, style, comparison->entries, comparison_goal(comparison),
                comparison->goal_origin);
    put_boards_table(text, style, comparison);
    const Sums all = groups_total(&comparison->boards);
    Text notes = {0};
    text_put(&notes, all.longer > 0 ? LONGER_NOTE : "");
    if (all.limited > 0) {
        text_put(&notes,
                 "limit: the run was stopped, and its nodes and time are those until then\n");
    }
    text_put(&notes, comparison->unsolvable > 0 ? "none: the board is unsolvable\n" : "");
    text_put(&notes, comparison->invalid > 0 ? "bad: the input is invalid\n" : "");
    text_put(&notes, whole ? "" : "--summary and --format csv cover any number of boards\n");
    put_notes(text, style, &notes);
}

static void put_summary_table(Text *text, const Style *style, const Comparison *comparison,
                              Measure measure, const char *heading) {
    const EntryList *entries = comparison->entries;
    Table table = {.key_count = 2};
    table_add_column(&table, (TableColumn){.title = "depth"});
    table_add_column(&table, (TableColumn){.title = "boards"});
    for (size_t entry = 0; entry < entries->count; entry++) {
        table_add_column(&table, (TableColumn){.title = entries->names[entry]});
    }
    for (size_t i = 0; i < comparison->lengths.count; i++) {
        const BoardGroup *group = group_at(&comparison->lengths, i);
        const bool known = group->shortest != UNKNOWN_LENGTH;
        table_add_cell(&table, known ? format_count(group->shortest).text : "?");
        table_add_cell(&table, format_count(group->boards).text);
        for (size_t entry = 0; entry < entries->count; entry++) {
            add_mean(&table, style, &group->sums[entry], measure, true);
        }
    }
    if (measure != MEASURE_GENERATED) {
        put_gap(text, style);
    }
    text_paragraph(text, style, INK_BOLD, "%s", heading);
    text_table(text, style, &table);
}

void text_left_out(Text *text, const Comparison *comparison) {
    const uint64_t left_out = comparison->unsolvable + comparison->invalid;
    if (left_out > 0) {
        text_format(
            text, "%s left out: %s unsolvable, %s invalid", format_plural(left_out, "board").text,
            format_count(comparison->unsolvable).text, format_count(comparison->invalid).text);
    }
}

void text_summary(Text *text, const Style *style, const Comparison *comparison) {
    const uint64_t boards = comparison_solvable(comparison);
    const Paragraph opening = paragraph_begin(text, style, INK_PLAIN);
    text_format(text, "Means over %s, by depth: the length of the shortest path\n",
                format_plural(boards, "board").text);
    text_left_out(text, comparison);
    paragraph_end(opening);
    if (boards == 0) {
        return;
    }
    put_setting(text, style, comparison->entries, comparison_goal(comparison),
                comparison->goal_origin);
    const Sums all = groups_total(&comparison->lengths);
    const bool unknown = groups_known(&comparison->lengths) < comparison->lengths.count;
    put_summary_table(text, style, comparison, MEASURE_GENERATED, "Nodes generated");
    put_summary_table(text, style, comparison, MEASURE_BRANCHING, "Effective branching factor");
    put_summary_table(text, style, comparison, MEASURE_SECONDS, "Time");
    put_summary_table(text, style, comparison, MEASURE_MEMORY, "Memory");
    if (all.longer > 0 || unknown) {
        put_summary_table(text, style, comparison, MEASURE_LENGTH, "Length of the path found");
    }
    Text notes = {0};
    text_put(&notes, all.longer > 0 ? "* Some paths are longer than the shortest\n" : "");
    if (all.limited > 0) {
        text_put(&notes, "! Some runs reached a limit. They enter the means with the nodes, time "
                         "and memory used until then, and with no length\n");
    }
    text_put(&notes, unknown ? "? The shortest path is not known\n" : "");
    put_notes(text, style, &notes);
}
