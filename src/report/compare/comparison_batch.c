/* The tables of several boards: a row for each board, or the means for each length. */
#include "report/compare/comparison.h"
#include "report/compare/sheet.h"

typedef struct {
    const Style *style;
    const Tally *tally;
    Measure measure; /* of a summary's table */
} TallyView;

static void put_tally_setting(Sheet *sheet, const Tally *tally) {
    sheet_setting(sheet, tally->lineup, tally->goals_differ ? NULL : &tally->goal,
                  tally->goal_origin);
}

static const Measure REPORTED[] = {MEASURE_LENGTH, MEASURE_GENERATED, MEASURE_SECONDS};

_Static_assert(1 + COUNT_OF(REPORTED) * MOST_ENTRIES <= TABLE_MOST_COLUMNS, "the widest table");

static CellLook put_report_cell(const void *context, Text *cell, size_t row, size_t column) {
    const TallyView *view = context;
    const Group *board = group_at(&view->tally->boards, view->tally->lineup, row);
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

static void put_report_table(Sheet *sheet, const Tally *tally) {
    const TallyView view = {.style = sheet->style, .tally = tally};
    Table table = {.key_count = 1,
                   .row_count = tally->boards.count,
                   .context = &view,
                   .put_cell = put_report_cell};
    table_add_column(&table, (TableColumn){.title = "board", .left = true});
    for (size_t entry = 0; entry < tally->lineup->count; entry++) {
        /* The short title lets three entries share 80 columns. */
        table_add_column(&table,
                         (TableColumn){.title = is_markdown(sheet->style) ? "length" : "len",
                                       .group = tally->lineup->names[entry]});
        table_add_column(&table, (TableColumn){.title = "nodes", .follows = true});
        table_add_column(&table, (TableColumn){.title = "time", .follows = true});
    }
    sheet_table(sheet, &table);
}

void text_comparison_end(Text *text, const Style *style, const Tally *tally) {
    if (tally->board_count < 2 || tally_solvable(tally) == 0) {
        return;
    }
    Sheet sheet = {.text = text, .style = style};
    sheet_gap(&sheet);
    const bool whole = tally->boards.count == tally->board_count;
    text_format(&sheet.words, "%s%s boards: length, nodes generated and time",
                whole ? "" : "The first ", figure_count(tally->boards.count).text);
    sheet_end_heading(&sheet);
    put_tally_setting(&sheet, tally);
    put_report_table(&sheet, tally);
    const Sums all = groups_total(&tally->boards, tally->lineup);
    sheet_note(&sheet, all.longer > 0, LONGER_NOTE);
    sheet_note(&sheet, all.limited > 0,
               "limit: the run was stopped, and its nodes and time are those until then");
    sheet_note(&sheet, tally->unsolvable > 0, "none: the board is unsolvable");
    sheet_note(&sheet, tally->invalid > 0, "bad: the input is invalid");
    sheet_note(&sheet, !whole, "--summary and --format csv cover any number of boards");
}

enum { SUMMARY_KEYS = 2 };

static CellLook put_summary_cell(const void *context, Text *cell, size_t row, size_t column) {
    const TallyView *view = context;
    const Group *group = group_at(&view->tally->lengths, view->tally->lineup, row);
    if (column < SUMMARY_KEYS) {
        const bool known = column > 0 || group->shortest != UNKNOWN_LENGTH;
        text_put(cell,
                 known ? figure_count(column > 0 ? group->boards : group->shortest).text : "?");
        return (CellLook){0};
    }
    const Sums *sums = &group->sums[column - SUMMARY_KEYS];
    const CellLook look = text_measure(cell, view->style, sums, view->measure);
    return sums->limited > 0 ? (CellLook){.ink = INK_BAD, .mark = MARK_LIMITED} : look;
}

static void put_summary_table(Sheet *sheet, const Tally *tally, Measure measure,
                              const char *heading) {
    const TallyView view = {.style = sheet->style, .tally = tally, .measure = measure};
    Table table = {.key_count = SUMMARY_KEYS,
                   .row_count = tally->lengths.count,
                   .context = &view,
                   .put_cell = put_summary_cell};
    table_add_column(&table, (TableColumn){.title = "depth"});
    table_add_column(&table, (TableColumn){.title = "boards"});
    for (size_t entry = 0; entry < tally->lineup->count; entry++) {
        table_add_column(&table, (TableColumn){.title = tally->lineup->names[entry]});
    }
    if (measure != MEASURE_GENERATED) {
        sheet_gap(sheet);
    }
    text_put(&sheet->words, heading);
    sheet_end_heading(sheet);
    sheet_table(sheet, &table);
}

void text_left_out(Text *text, const Tally *tally) {
    const uint64_t left_out = tally->unsolvable + tally->invalid;
    if (left_out > 0) {
        text_format(text, "%s board%s left out: %s unsolvable, %s invalid",
                    figure_count(left_out).text, plural(left_out),
                    figure_count(tally->unsolvable).text, figure_count(tally->invalid).text);
    }
}

void text_summary(Text *text, const Style *style, const Tally *tally) {
    Sheet sheet = {.text = text, .style = style};
    const uint64_t boards = tally_solvable(tally);
    text_format(&sheet.words, "Means over %s board%s, by depth: the length of the shortest path",
                figure_count(boards).text, plural(boards));
    sheet_end_paragraph(&sheet);
    if (boards < tally->board_count) {
        text_left_out(&sheet.words, tally);
        sheet_end_paragraph(&sheet);
    }
    if (boards == 0) {
        return;
    }
    put_tally_setting(&sheet, tally);
    const Sums all = groups_total(&tally->lengths, tally->lineup);
    const bool unknown =
        group_at(&tally->lengths, tally->lineup, tally->lengths.count - 1)->shortest ==
        UNKNOWN_LENGTH;
    put_summary_table(&sheet, tally, MEASURE_GENERATED, "Nodes generated");
    put_summary_table(&sheet, tally, MEASURE_BRANCHING, "Effective branching factor");
    put_summary_table(&sheet, tally, MEASURE_SECONDS, "Time");
    put_summary_table(&sheet, tally, MEASURE_MEMORY, "Memory");
    if (all.longer > 0 || unknown) {
        put_summary_table(&sheet, tally, MEASURE_LENGTH, "Length of the path found");
    }
    sheet_note(&sheet, all.longer > 0, "* Some paths are longer than the shortest");
    sheet_note(&sheet, all.limited > 0,
               "! Some runs reached a limit. They enter the means with the nodes, time and memory "
               "used until then, and with no length");
    sheet_note(&sheet, unknown, "? The shortest path is not known");
}
