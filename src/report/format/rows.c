#include "report/format/rows.h"

#include "base/error.h"
#include "base/names.h"

#include <stdio.h>

static bool add_column(RowLayout *layout, size_t field, EpError *error) {
    const char *name = layout->table->names[field];
    if (rows_show(layout, (unsigned)field)) {
        return error_set(error, "--fields names '%s' twice", name);
    }
    RowColumn *column = &layout->columns[layout->count];
    *column = (RowColumn){.field = (uint8_t)field};
    if (layout->style.format == FORMAT_JSON) {
        column->lead_length = (uint8_t)snprintf(column->lead, sizeof column->lead,
                                                "%c\"%s\":", layout->count == 0 ? '{' : ',', name);
    } else if (layout->count > 0) {
        column->lead[column->lead_length++] = layout->style.format == FORMAT_CSV ? ',' : '\t';
    }
    layout->shown |= UINT32_C(1) << field;
    layout->count++;
    return true;
}

static bool add_named_columns(RowLayout *layout, const char *list, EpError *error) {
    for (;; list++) {
        list += strspn(list, " ");
        const size_t length = strcspn(list, ",");
        char name[2 * FIELD_NAME_SIZE] = {0};
        memcpy(name, list, length < sizeof name ? length : sizeof name - 1);
        size_t field = 0;
        if (!name_find(name, layout->table->names, "--fields name", &field, error) ||
            !add_column(layout, field, error)) {
            return false;
        }
        list += length;
        if (*list == '\0') {
            return true;
        }
    }
}

bool rows_choose(RowLayout *layout, const FieldTable *table, const Style *style, const char *fields,
                 EpError *error) {
    *layout = (RowLayout){.table = table, .style = *style};
    if (!format_is_rows(style->format) && (fields == NULL || !table->applies_to_all_formats)) {
        layout->shown = UINT32_MAX;
        return true;
    }
    if (fields == NULL) {
        fields = style->format == FORMAT_TSV ? table->tsv_fields : table->wide_fields;
    }
    if (fields != NULL) {
        return add_named_columns(layout, fields, error);
    }
    for (size_t field = 0; table->names[field] != NULL; field++) {
        add_column(layout, field, error);
    }
    return true;
}

static void end_row(Text *text, Format format) {
    if (format != FORMAT_TSV) {
        text_char(text, format == FORMAT_CSV ? '\r' : '}');
    }
    text_char(text, '\n');
}

void rows_put_header(const RowLayout *layout, Text *text) {
    const Format format = layout->style.format;
    if (format == FORMAT_CSV || (format == FORMAT_TSV && layout->style.header)) {
        for (unsigned i = 0; i < layout->count; i++) {
            text_put(text, layout->columns[i].lead);
            text_put(text, layout->table->names[layout->columns[i].field]);
        }
        end_row(text, format);
    }
}

void rows_put(const RowLayout *layout, Text *text, const void *subject) {
    Row row = {.text = text, .format = layout->style.format, .notation = layout->style.notation};
    for (unsigned i = 0; i < layout->count; i++) {
        row.column = &layout->columns[i];
        layout->table->put(&row, layout->columns[i].field, subject);
    }
    end_row(text, row.format);
}
