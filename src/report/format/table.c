#include "report/format/table.h"

#include "report/format/escape.h"

enum { GAP = 2 };

typedef struct {
    Text *text;
    const Style *style;
    const Table *table;
    Text raw;
    Text cell; /* the last one fetched, made safe */
    size_t widths[TABLE_MOST_COLUMNS];
    bool marked[TABLE_MOST_COLUMNS];
} Setter;

/* The columns from `first` to before `end`, which are set beside the key columns. */
typedef struct {
    size_t first;
    size_t end;
} Band;

/* UTF-8 from U+3000 on, where the East Asian scripts begin, is taken to be twice as wide. */
static size_t screen_width(const Text *text) {
    size_t width = 0;
    for (size_t i = 0; i < text->length; i++) {
        const unsigned char byte = (unsigned char)text->bytes[i];
        width += byte >= 0xE3 ? 2 : (byte & 0xC0) != 0x80;
    }
    return width;
}

static CellLook fetch(Setter *setter, size_t row, size_t column) {
    const Table *table = setter->table;
    setter->raw.length = setter->cell.length = 0;
    const CellLook look = table->put_cell(table->context, &setter->raw, row, column);
    text_escape(&setter->cell, text_string(&setter->raw),
                setter->style->format == FORMAT_MARKDOWN ? ESCAPE_MARKDOWN : ESCAPE_PLAIN);
    return look;
}

static size_t group_end(const Table *table, size_t column) {
    do {
        column++;
    } while (column < table->column_count && table->columns[column].follows);
    return column;
}

/* With the gap before each column. */
static size_t span(const Setter *setter, size_t first, size_t end) {
    size_t width = 0;
    for (size_t column = first; column < end; column++) {
        width += GAP + setter->widths[column];
    }
    return width;
}

static void measure(Setter *setter) {
    const Table *table = setter->table;
    for (size_t column = table->column_count; column-- > 0;) {
        size_t *width = &setter->widths[column];
        *width = strlen(table->columns[column].title);
        for (size_t row = 0; row < table->row_count; row++) {
            setter->marked[column] |= fetch(setter, row, column).mark != 0;
            const size_t needed = screen_width(&setter->cell);
            *width = needed > *width ? needed : *width;
        }
        const char *group = table->columns[column].group;
        const size_t room = span(setter, column, group_end(table, column)) - GAP;
        *width += group != NULL && strlen(group) > room ? strlen(group) - room : 0;
    }
}

static bool fits(const Setter *setter, size_t first, size_t end) {
    const size_t keys = span(setter, 0, setter->table->key_count) - GAP;
    return keys + span(setter, first, end) + setter->marked[end - 1] <= setter->style->width;
}

/* Whole groups while they fit. Only a group with no title may be split. */
static Band band_from(const Setter *setter, size_t first) {
    const Table *table = setter->table;
    size_t end = group_end(table, first);
    while (table->columns[first].group == NULL && end > first + 1 && !fits(setter, first, end)) {
        end--;
    }
    while (end < table->column_count && fits(setter, first, group_end(table, end))) {
        end = group_end(table, end);
    }
    return (Band){.first = first, .end = end};
}

static size_t next_column(const Setter *setter, Band band, size_t column) {
    return column + 1 == setter->table->key_count ? band.first : column + 1;
}

static void put_aligned(Setter *setter, size_t column, const char *string, size_t width,
                        CellLook look) {
    const size_t padding = width < setter->widths[column] ? setter->widths[column] - width : 0;
    const bool left = setter->table->columns[column].left;
    text_repeat(setter->text, ' ', left ? 0 : padding);
    if (look.ink == INK_PLAIN) {
        text_put(setter->text, string);
    } else {
        text_paint(setter->text, setter->style, look.ink, string);
    }
    text_add(setter->text, &look.mark, look.mark != 0);
    text_repeat(setter->text, ' ', (left ? padding : 0) + GAP - (look.mark != 0));
}

/* Each title is set in a rule as wide as its group. */
static void put_group_titles(Setter *setter, Band band) {
    const Table *table = setter->table;
    Text *text = setter->text;
    text_repeat(text, ' ', span(setter, 0, table->key_count));
    for (size_t column = band.first; column < band.end; column = group_end(table, column)) {
        const char *title = table->columns[column].group;
        const size_t spare = span(setter, column, group_end(table, column)) - GAP - strlen(title);
        text_paint(text, setter->style, INK_BOLD, title);
        text_repeat(text, ' ', spare > 0);
        text_repeat(text, '-', spare > 0 ? spare - 1 : 0);
        text_repeat(text, ' ', GAP);
    }
    text_end_line(text);
}

static void put_band(Setter *setter, Band band) {
    const Table *table = setter->table;
    if (table->columns[band.first].group != NULL) {
        put_group_titles(setter, band);
    }
    for (size_t column = 0; column < band.end; column = next_column(setter, band, column)) {
        const char *title = table->columns[column].title;
        put_aligned(setter, column, title, strlen(title), (CellLook){.ink = INK_BOLD});
    }
    text_end_line(setter->text);
    for (size_t row = 0; row < table->row_count; row++) {
        for (size_t column = 0; column < band.end; column = next_column(setter, band, column)) {
            const CellLook look = fetch(setter, row, column);
            const size_t width = screen_width(&setter->cell);
            put_aligned(setter, column, text_string(&setter->cell), width, look);
        }
        text_end_line(setter->text);
    }
}

static void put_bands(Setter *setter) {
    const Table *table = setter->table;
    measure(setter);
    for (size_t first = table->key_count; first < table->column_count;) {
        const Band band = band_from(setter, first);
        text_add(setter->text, "\n", first > table->key_count);
        put_band(setter, band);
        first = band.end;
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

static void put_markdown(Setter *setter) {
    const Table *table = setter->table;
    Text *text = setter->text;
    put_markdown_head(text, table);
    for (size_t row = 0; row < table->row_count; row++) {
        for (size_t column = 0; column < table->column_count; column++) {
            const char mark[] = {fetch(setter, row, column).mark, '\0'};
            text_put(text, "| ");
            text_put(text, text_string(&setter->cell));
            text_escape(text, mark, ESCAPE_MARKDOWN);
            text_char(text, ' ');
        }
        text_put(text, "|\n");
    }
}

void text_table(Text *text, const Style *style, const Table *table) {
    Setter setter = {.text = text, .style = style, .table = table};
    if (style->format == FORMAT_MARKDOWN) {
        put_markdown(&setter);
    } else {
        put_bands(&setter);
    }
    text->failed |= setter.raw.failed || setter.cell.failed;
    text_free(&setter.raw);
    text_free(&setter.cell);
}
