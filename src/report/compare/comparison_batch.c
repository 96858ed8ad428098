/* The tables of several boards: a row for each board, or the means for each length. */
#include "report/compare/comparison.h"
#include "report/compare/sheet.h"

typedef struct {
    const Style *style;
    const Comparison *comparison;
    Measure measure; /* of a summary's table */
} TallyView;

static void put_tally_setting(Sheet *sheet, const Comparison *comparison) {
    sheet_setting(sheet, comparison->entries, comparison->goals_differ ? NULL : &comparison->goal,
                  comparison->goal_origin);
}

static const Measure REPORTED[] = {MEASURE_LENGTH, MEASURE_GENERATED, MEASURE_SECONDS};

_Static_assert(1 + COUNT_OF(REPORTED) * MOST_ENTRIES <= TABLE_MOST_COLUMNS, "the widest table");

static CellLook put_report_cell(const void *context, Text *cell, size_t row, size_t column) {
    const TallyView *view = context;
    const BoardGroup *board = group_at(&view->comparison->boards, view->comparison->entries, row);
    if (column == 0) {
        text_put(cell, board->name);
        return (CellLook){0};
    }
    const size_t entry = (column - 1) / COUNT_OF(REPORTED);
    const Measure measure = REPORTED[(column - 1) % COUNT_OF(REPORTED)];
    if (board->status != EP_SOLVED && measure == MEASURE_LENGTH) {
        text_put(cell, board->status == EP_UNSOLVABLE ? "none" : "bad");
        return (CellLook){.ink = INK_BAD};
    }
    return text_measure(cell, view->style, &board->sums[entry], measure);
}

static void put_report_table(Sheet *sheet, const Comparison *comparison) {
    const TallyView view = {.style = sheet->style, .comparison = comparison};
    Table table = {.key_count = 1,
                   .row_count = comparison->boards.count,
                   .context = &view,
                   .put_cell = put_report_cell};
    table_add_column(&table, (TableColumn){.title = "board", .left = true});
    for (size_t entry = 0; entry < comparison->entries->count; entry++) {
        /* The short title lets three entries share 80 columns. */
        table_add_column(&table,
                         (TableColumn){.title = is_markdown(sheet->style) ? "length" : "len",
                                       .group = comparison->entries->names[entry]});
        table_add_column(&table, (TableColumn){.title = "nodes", .follows = true});
        table_add_column(&table, (TableColumn){.title = "time", .follows = true});
    }
    sheet_table(sheet, &table);
}

void text_comparison_end(Text *text, const Style *style, const Comparison *comparison) {
    if (comparison->board_count < 2 || comparison_solvable(comparison) == 0) {
        return;
    }
    Sheet sheet = {.text = text, .style = style};
    sheet_gap(&sheet);
    const bool whole = comparison->boards.count == comparison->board_count;
    text_format(&sheet.words, "%s%s boards: length, nodes generated and time",
                whole ? "" : "The first ", format_count(comparison->boards.count).text);
    sheet_end_heading(&sheet);
    put_tally_setting(&sheet, comparison);
    put_report_table(&sheet, comparison);
    const Sums all = groups_total(&comparison->boards, comparison->entries);
    sheet_note(&sheet, all.longer > 0, LONGER_NOTE);
    sheet_note(&sheet, all.limited > 0,
               "limit: the run was stopped, and its nodes and time are those until then");
    sheet_note(&sheet, comparison->unsolvable > 0, "none: the board is unsolvable");
    sheet_note(&sheet, comparison->invalid > 0, "bad: the input is invalid");
    sheet_note(&sheet, !whole, "--summary and --format csv cover any number of boards");
}

enum { SUMMARY_KEYS = 2 };

static CellLook put_summary_cell(const void *context, Text *cell, size_t row, size_t column) {
    const TallyView *view = context;
    const BoardGroup *group = group_at(&view->comparison->lengths, view->comparison->entries, row);
    if (column < SUMMARY_KEYS) {
        const bool known = column > 0 || group->shortest != UNKNOWN_LENGTH;
        text_put(cell,
                 known ? format_count(column > 0 ? group->boards : group->shortest).text : "?");
        return (CellLook){0};
    }
    const Sums *sums = &group->sums[column - SUMMARY_KEYS];
    const CellLook look = text_measure(cell, view->style, sums, view->measure);
    return sums->limited > 0 ? (CellLook){.ink = INK_BAD, .mark = MARK_LIMITED} : look;
}

static void put_summary_table(Sheet *sheet, const Comparison *comparison, Measure measure,
                              const char *heading) {
    const TallyView view = {.style = sheet->style, .comparison = comparison, .measure = measure};
    Table table = {.key_count = SUMMARY_KEYS,
                   .row_count = comparison->lengths.count,
                   .context = &view,
                   .put_cell = put_summary_cell};
    table_add_column(&table, (TableColumn){.title = "depth"});
    table_add_column(&table, (TableColumn){.title = "boards"});
    for (size_t entry = 0; entry < comparison->entries->count; entry++) {
        table_add_column(&table, (TableColumn){.title = comparison->entries->names[entry]});
    }
    if (measure != MEASURE_GENERATED) {
        sheet_gap(sheet);
    }
    text_put(&sheet->words, heading);
    sheet_end_heading(sheet);
    sheet_table(sheet, &table);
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
    Sheet sheet = {.text = text, .style = style};
    const uint64_t boards = comparison_solvable(comparison);
    text_format(&sheet.words, "Means over %s, by depth: the length of the shortest path",
                format_plural(boards, "board").text);
    sheet_end_paragraph(&sheet);
    if (boards < comparison->board_count) {
        text_left_out(&sheet.words, comparison);
        sheet_end_paragraph(&sheet);
    }
    if (boards == 0) {
        return;
    }
    put_tally_setting(&sheet, comparison);
    const Sums all = groups_total(&comparison->lengths, comparison->entries);
    const bool unknown =
        group_at(&comparison->lengths, comparison->entries, comparison->lengths.count - 1)
            ->shortest == UNKNOWN_LENGTH;
    put_summary_table(&sheet, comparison, MEASURE_GENERATED, "Nodes generated");
    put_summary_table(&sheet, comparison, MEASURE_BRANCHING, "Effective branching factor");
    put_summary_table(&sheet, comparison, MEASURE_SECONDS, "Time");
    put_summary_table(&sheet, comparison, MEASURE_MEMORY, "Memory");
    if (all.longer > 0 || unknown) {
        put_summary_table(&sheet, comparison, MEASURE_LENGTH, "Length of the path found");
    }
    sheet_note(&sheet, all.longer > 0, "* Some paths are longer than the shortest");
    sheet_note(&sheet, all.limited > 0,
               "! Some runs reached a limit. They enter the means with the nodes, time and memory "
               "used until then, and with no length");
    sheet_note(&sheet, unknown, "? The shortest path is not known");
}
