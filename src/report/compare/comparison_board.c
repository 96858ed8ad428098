/* The table of one board: a row for each entry. */
#include "report/compare/comparison.h"
#include "report/compare/sheet.h"
#include "report/format/board.h"

/* BESIDE_BAR allows for the last four figures, which long names push into the band of the bars. */
enum { LONGEST_BAR = 40, SHORTEST_BAR = 15, MARKDOWN_BAR = 12, BESIDE_BAR = 37 };

static const struct {
    const char *title;
    Measure measure;
} BOARD_COLUMNS[] = {
    {"length", MEASURE_LENGTH}, {"expanded", MEASURE_EXPANDED},    {"generated", MEASURE_GENERATED},
    {"stored", MEASURE_STORED}, {"waiting", MEASURE_MAX_FRONTIER}, {"deepest", MEASURE_MAX_DEPTH},
    {"b*", MEASURE_BRANCHING},  {"time", MEASURE_SECONDS},         {"memory", MEASURE_MEMORY},
};

typedef struct {
    const Style *style;
    const EntryList *entries;
    const BoardGroup *board;
    double steps_per_decade; /* of the bars */
} BoardView;

static double decades_generated(const Sums *sums) {
    return decimal_log(1 + sums->totals[MEASURE_GENERATED]);
}

/* The longest bar fills the room that the names and the figures leave. */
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

static CellLook put_board_cell(const void *context, Text *cell, size_t row, size_t column) {
    const BoardView *view = context;
    const Sums *sums = &view->board->sums[row];
    if (column == 0) {
        text_put(cell, view->entries->names[row]);
    } else if (column <= COUNT_OF(BOARD_COLUMNS)) {
        return text_measure(cell, view->style, sums, BOARD_COLUMNS[column - 1].measure);
    } else {
        const double steps = decades_generated(sums) * view->steps_per_decade;
        for (size_t left = (size_t)(steps + 0.5); left > 0; left--) {
            text_put(cell, is_markdown(view->style) ? "\xE2\x96\x88" /* a full block */ : "#");
        }
    }
    return (CellLook){0};
}

static void put_board_table(Sheet *sheet, const EntryList *entries, const BoardGroup *board) {
    const BoardView view = {.style = sheet->style,
                            .entries = entries,
                            .board = board,
                            .steps_per_decade = bar_scale(sheet->style, entries, board)};
    Table table = {
        .key_count = 1, .row_count = entries->count, .context = &view, .put_cell = put_board_cell};
    table_add_column(&table, (TableColumn){.title = "algorithm", .left = true});
    for (size_t i = 0; i < COUNT_OF(BOARD_COLUMNS); i++) {
        const bool follows = BOARD_COLUMNS[i].measure == MEASURE_MEMORY;
        table_add_column(&table,
                         (TableColumn){.title = BOARD_COLUMNS[i].title, .follows = follows});
    }
    table_add_column(&table,
                     (TableColumn){.title = "generated (log)", .follows = true, .left = true});
    sheet_table(sheet, &table);
}

static void put_board_notes(Sheet *sheet, const EntryList *entries, const BoardGroup *board,
                            const EntryRun *runs) {
    bool longer = false;
    for (size_t entry = 0; entry < entries->count; entry++) {
        longer |= board->sums[entry].longer > 0;
    }
    sheet_note(sheet, longer, LONGER_NOTE);
    for (size_t entry = 0; entry < entries->count; entry++) {
        if (runs[entry].solution.message != NULL) {
            text_format(&sheet->words, "%s: ", entries->names[entry]);
            sheet_note(sheet, true, runs[entry].solution.message);
        }
    }
}

void text_board_comparison(Text *text, const Style *style, const EntryList *entries,
                           const BoardGroup *board, const EntryRun *runs) {
    const Problem *problem = runs->solution.problem;
    Sheet sheet = {.text = text, .style = style};
    if (problem->index > 0) {
        sheet_gap(&sheet);
    }
    text_format(&sheet.words, "Board %s: ", format_count(problem->index + 1).text);
    text_board(&sheet.words, problem->start);
    if (problem->record->label != NULL) {
        text_format(&sheet.words, " (%s)", problem->record->label);
    }
    if (board->status == EP_UNSOLVABLE) {
        text_put(&sheet.words, ", unsolvable");
    } else if (board->shortest == UNKNOWN_LENGTH) {
        text_put(&sheet.words, ", shortest path not known");
    } else {
        text_format(&sheet.words, ", shortest path %s",
                    format_plural(board->shortest, "move").text);
    }
    sheet_end_heading(&sheet);
    if (board->status == EP_UNSOLVABLE) {
        text_put(&sheet.words, runs->solution.message);
        sheet_end_paragraph(&sheet);
        return;
    }
    sheet_setting(&sheet, entries, problem->goal, problem->goal_origin);
    put_board_table(&sheet, entries, board);
    put_board_notes(&sheet, entries, board, runs);
}
