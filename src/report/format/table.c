#include "report/format/table.h"

#include "base/number.h"

enum { GAP = 2 };

typedef struct {
    size_t start; /* in the table's strings */
    Ink ink;
    char mark;
} TableCell;

/* UTF-8 from U+3000 on, where the East Asian scripts begin, is taken to be twice as wide. */
static size_t screen_width(const char *string) {
    size_t width = 0;
    for (const unsigned char *byte = (const unsigned char *)string; *byte != '\0'; byte++) {
        width += *byte >= 0xE3 ? 2 : (*byte & 0xC0) != 0x80;
    }
    return width;
}

void table_add_marked_cell(Table *table, const char *string, Ink ink, char mark) {
    TableColumn *column = &table->columns[table->column_count - 1];
    const TableCell cell = {.start = table->strings.length, .ink = ink, .mark = mark};
    text_add(&table->cells, &cell, sizeof cell);
    text_escape(&table->strings, string, ESCAPE_PLAIN);
    text_char(&table->strings, '\0');
    if (!table->strings.failed) {
        column->width =
            (size_t)greater(column->width, screen_width(table->strings.bytes + cell.start));
    }
    column->marked |= mark != 0;
    table->row_count++;
}

void table_add_column(Table *table, TableColumn column) {
    column.first_cell = table->cells.length / sizeof(TableCell);
    table->columns[table->column_count++] = column;
    table->row_count = 0;
    table_add_marked_cell(table, column.title, INK_BOLD, 0);
}

static size_t group_end(const Table *table, size_t first) {
    const char *group = table->columns[first].group;
    size_t end = first + 1;
    while (group != NULL && end < table->column_count && table->columns[end].group == group) {
        end++;
    }
    return end;
}

/* With the gap before each column. */
static size_t span(const Table *table, size_t first, size_t end) {
    size_t width = 0;
    for (size_t column = first; column < end; column++) {
        width += GAP + table->columns[column].width;
    }
    return width;
}

/* Whether the key columns fit together with those from `first` to before `end`. */
static bool fits(const Table *table, const Style *style, size_t first, size_t end) {
    const size_t keys = span(table, 0, table->key_count) - GAP;
    return style->format == FORMAT_MARKDOWN ||
           keys + span(table, first, end) + table->columns[end - 1].marked <= style->width;
}

void table_drop_if_wide(Table *table, const Style *style, const char *title) {
    if (!fits(table, style, table->key_count, table->column_count)) {
        size_t kept = 0;
        for (size_t i = 0; i < table->column_count; i++) {
            table->columns[kept] = table->columns[i];
            kept += strcmp(table->columns[i].title, title) != 0;
        }
        table->column_count = kept;
    }
}

/* Each title is set in a rule as wide as its group, whose first column widens if it must. */
static void widen_for_title(Table *table, size_t first) {
    TableColumn *column = &table->columns[first];
    const size_t room = span(table, first, group_end(table, first)) - GAP;
    column->width +=
        column->group != NULL ? (size_t)greater(screen_width(column->group), room) - room : 0;
}

static void put_group_titles(Text *text, const Style *style, const Table *table, size_t first,
                             size_t end) {
    text_repeat(text, ' ', span(table, 0, table->key_count));
    for (size_t column = first; column < end; column = group_end(table, column)) {
        const char *title = table->columns[column].group;
        const size_t spare =
            span(table, column, group_end(table, column)) - GAP - screen_width(title);
        text_paint(text, style, INK_BOLD, title);
        text_repeat(text, ' ', spare > 0);
        text_repeat(text, '-', spare > 0 ? spare - 1 : 0);
        text_repeat(text, ' ', GAP);
    }
    text_end_line(text);
}

static void put_cell(Text *text, const Style *style, const Table *table, const TableColumn *column,
                     size_t row) {
    const TableCell *cell =
        (const TableCell *)(void *)table->cells.bytes + column->first_cell + row;
    const char *string = table->strings.bytes + cell->start;
    const char mark[] = {cell->mark, '\0'};
    if (style->format == FORMAT_MARKDOWN) {
        /* There is one row of titles, so each column repeats that of its group. */
        text_put(text, "| ");
        if (row == 0 && column->group != NULL) {
            text_escape(text, column->group, ESCAPE_MARKDOWN);
            text_char(text, ' ');
        }
        text_escape(text, string, ESCAPE_MARKDOWN);
        text_escape(text, mark, ESCAPE_MARKDOWN);
        text_char(text, ' ');
        return;
    }
    const size_t padding = column->width - screen_width(string);
    text_repeat(text, ' ', column->left ? 0 : padding);
    cell->ink == INK_PLAIN ? text_put(text, string) : text_paint(text, style, cell->ink, string);
    text_format(text, "%-*s", (int)(column->left ? padding : 0) + GAP, mark);
}

/* The key columns, and those from `first` to before `end`. */
static void put_band(Text *text, const Style *style, const Table *table, size_t first, size_t end) {
    const bool markdown = style->format == FORMAT_MARKDOWN;
    if (!markdown && table->columns[first].group != NULL) {
        put_group_titles(text, style, table, first, end);
    }
    for (size_t row = 0; row < table->row_count; row++) {
        for (size_t i = 0; i < end; i = i + 1 == table->key_count ? first : i + 1) {
            put_cell(text, style, table, &table->columns[i], row);
        }
        for (size_t i = 0; markdown && row == 0 && i < end; i++) {
            text_format(text, "%s|%s", i == 0 ? "|\n" : "", table->columns[i].left ? ":--" : "--:");
        }
        text_add(text, "|", markdown);
        text_end_line(text);
    }
    text_add(text, "\n", markdown || end < table->column_count);
}

void text_table(Text *text, const Style *style, Table *table) {
    const size_t count = table->cells.failed || table->strings.failed ? 0 : table->column_count;
    for (size_t first = 0; first < count; first = group_end(table, first)) {
        widen_for_title(table, first);
    }
    /* A band takes one group, and more while they fit. */
    for (size_t first = table->key_count, end; first < count; first = end) {
        end = group_end(table, first);
        while (end < count && fits(table, style, first, group_end(table, end))) {
            end = group_end(table, end);
        }
        put_band(text, style, table, first, end);
    }
    text_free_scratch(&table->cells, text);
    text_free_scratch(&table->strings, text);
}
