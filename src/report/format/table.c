#include "report/format/table.h"

#include "report/format/escape.h"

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
    const TableCell cell = {.start = table->strings.length, .ink = ink, .mark = mark};
    text_add(&table->cells, &cell, sizeof cell);
    text_escape(&table->strings, string, ESCAPE_PLAIN);
    text_char(&table->strings, '\0');
}

static size_t row_count(const Table *table) {
    return table->cells.length / sizeof(TableCell) / table->column_count;
}

static const TableCell *cell_at(const Table *table, size_t row, size_t column) {
    return (const TableCell *)(void *)table->cells.bytes + row * table->column_count + column;
}

static size_t group_end(const Table *table, size_t column) {
    do {
        column++;
    } while (column < table->column_count && table->columns[column].follows);
    return column;
}

/* With the gap before each column. */
static size_t span(const Table *table, size_t first, size_t end) {
    size_t width = 0;
    for (size_t column = first; column < end; column++) {
        width += GAP + table->columns[column].width;
    }
    return width;
}

static void measure(Table *table) {
    for (size_t i = table->column_count; i-- > 0;) {
        TableColumn *column = &table->columns[i];
        column->width = strlen(column->title);
        for (size_t row = 0; row < row_count(table); row++) {
            const TableCell *cell = cell_at(table, row, i);
            const size_t needed = screen_width(table->strings.bytes + cell->start);
            column->width = needed > column->width ? needed : column->width;
            column->marked |= cell->mark != 0;
        }
        const size_t room = span(table, i, group_end(table, i)) - GAP;
        const size_t needed = column->group != NULL ? strlen(column->group) : 0;
        column->width += needed > room ? needed - room : 0;
    }
}

static bool fits(const Table *table, size_t first, size_t end, unsigned width) {
    const size_t keys = span(table, 0, table->key_count) - GAP;
    return keys + span(table, first, end) + table->columns[end - 1].marked <= width;
}

/* A band takes whole groups while they fit. Only a group with no title may be split. */
static size_t band_end(const Table *table, size_t first, unsigned width) {
    size_t end = group_end(table, first);
    while (table->columns[first].group == NULL && end > first + 1 &&
           !fits(table, first, end, width)) {
        end--;
    }
    while (end < table->column_count && fits(table, first, group_end(table, end), width)) {
        end = group_end(table, end);
    }
    return end;
}

static void put_aligned(Text *text, const Style *style, const TableColumn *column,
                        const char *string, Ink ink, char mark) {
    const size_t padding = column->width - screen_width(string);
    text_repeat(text, ' ', column->left ? 0 : padding);
    if (ink == INK_PLAIN) {
        text_put(text, string);
    } else {
        text_paint(text, style, ink, string);
    }
    text_add(text, &mark, mark != 0);
    text_repeat(text, ' ', (column->left ? padding : 0) + GAP - (mark != 0));
}

/* Each title is set in a rule as wide as its group. */
static void put_group_titles(Text *text, const Style *style, const Table *table, size_t first,
                             size_t end) {
    text_repeat(text, ' ', span(table, 0, table->key_count));
    for (size_t column = first; column < end; column = group_end(table, column)) {
        const char *title = table->columns[column].group;
        const size_t spare = span(table, column, group_end(table, column)) - GAP - strlen(title);
        text_paint(text, style, INK_BOLD, title);
        text_repeat(text, ' ', spare > 0);
        text_repeat(text, '-', spare > 0 ? spare - 1 : 0);
        text_repeat(text, ' ', GAP);
    }
    text_end_line(text);
}

/* The key columns, and those from `first` to before `end`. */
static void put_band(Text *text, const Style *style, const Table *table, size_t first, size_t end) {
    if (table->columns[first].group != NULL) {
        put_group_titles(text, style, table, first, end);
    }
    for (size_t i = 0; i < end; i = i + 1 == table->key_count ? first : i + 1) {
        put_aligned(text, style, &table->columns[i], table->columns[i].title, INK_BOLD, 0);
    }
    text_end_line(text);
    for (size_t row = 0; row < row_count(table); row++) {
        for (size_t i = 0; i < end; i = i + 1 == table->key_count ? first : i + 1) {
            const TableCell *cell = cell_at(table, row, i);
            put_aligned(text, style, &table->columns[i], table->strings.bytes + cell->start,
                        cell->ink, cell->mark);
        }
        text_end_line(text);
    }
}

/* Markdown has one row of titles, so each column repeats that of its group. */
static void put_markdown_head(Text *text, const Table *table) {
    const char *group = NULL;
    for (size_t i = 0; i < table->column_count; i++) {
        const TableColumn *column = &table->columns[i];
        group = column->follows ? group : column->group;
        text_put(text, "| ");
        if (group != NULL) {
            text_escape(text, group, ESCAPE_MARKDOWN);
            text_char(text, ' ');
        }
        text_escape(text, column->title, ESCAPE_MARKDOWN);
        text_char(text, ' ');
    }
    text_put(text, "|\n");
    for (size_t i = 0; i < table->column_count; i++) {
        text_put(text, table->columns[i].left ? "|:--" : "|--:");
    }
    text_put(text, "|\n");
}

static void put_markdown(Text *text, const Table *table) {
    put_markdown_head(text, table);
    for (size_t row = 0; row < row_count(table); row++) {
        for (size_t column = 0; column < table->column_count; column++) {
            const TableCell *cell = cell_at(table, row, column);
            text_put(text, "| ");
            text_escape(text, table->strings.bytes + cell->start, ESCAPE_MARKDOWN);
            text_escape(text, (const char[]){cell->mark, '\0'}, ESCAPE_MARKDOWN);
            text_char(text, ' ');
        }
        text_put(text, "|\n");
    }
    text_char(text, '\n');
}

static bool is_whole(const Table *table) {
    return !table->cells.failed && !table->strings.failed;
}

bool table_fits(Table *table, const Style *style) {
    if (!is_whole(table) || style->format == FORMAT_MARKDOWN) {
        return true;
    }
    measure(table);
    return fits(table, table->key_count, table->column_count, style->width);
}

void table_free(Table *table, Text *text) {
    text_free_scratch(&table->cells, text);
    text_free_scratch(&table->strings, text);
}

void text_table(Text *text, const Style *style, Table *table) {
    const bool whole = is_whole(table);
    if (whole && style->format == FORMAT_MARKDOWN) {
        put_markdown(text, table);
    } else if (whole) {
        measure(table);
        for (size_t first = table->key_count, end; first < table->column_count; first = end) {
            end = band_end(table, first, style->width);
            text_add(text, "\n", first > table->key_count);
            put_band(text, style, table, first, end);
        }
    }
    table_free(table, text);
}
