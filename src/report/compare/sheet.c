#include "report/compare/sheet.h"

/* Times and sizes get the width of their longest form, so that no run's timing moves a column. */
enum { TIME_WIDTH = 8, MEMORY_WIDTH = 7 };

static void end_words(Sheet *sheet, const char *markdown_lead) {
    Text safe = {0};
    const bool markdown = is_markdown(sheet->style);
    text_escape(&safe, text_string(&sheet->words), markdown ? ESCAPE_MARKDOWN : ESCAPE_PLAIN);
    if (markdown) {
        text_format(sheet->text, "%s%s\n\n", markdown_lead, text_string(&safe));
    } else {
        text_wrap(sheet->text, text_string(&safe), 0, sheet->style->width);
    }
    sheet->text->failed |= safe.failed || sheet->words.failed;
    text_free(&safe);
    text_free(&sheet->words);
}

void sheet_end_heading(Sheet *sheet) {
    text_ink(sheet->text, sheet->style, INK_BOLD);
    end_words(sheet, "### ");
    text_ink(sheet->text, sheet->style, INK_PLAIN);
}

void sheet_end_paragraph(Sheet *sheet) {
    end_words(sheet, "");
}

void sheet_gap(Sheet *sheet) {
    text_add(sheet->text, "\n", !is_markdown(sheet->style));
}

void sheet_table(Sheet *sheet, const Table *table) {
    text_table(sheet->text, sheet->style, table);
    text_add(sheet->text, "\n", is_markdown(sheet->style));
}

void sheet_setting(Sheet *sheet, const EntryList *entries, const EpBoard *goal, GoalOrigin origin) {
    if (goal != NULL) {
        text_goal_line(sheet->text, goal, origin);
        text_add(sheet->text, "\n", is_markdown(sheet->style));
    } else {
        text_put(&sheet->words, "The boards have different goals");
        sheet_end_paragraph(sheet);
    }
    if (entries->options[0] != '\0') {
        text_format(&sheet->words, "Options %s", entries->options);
        sheet_end_paragraph(sheet);
    }
    sheet_gap(sheet);
}

void sheet_note(Sheet *sheet, bool needed, const char *note) {
    if (needed) {
        if (!sheet->has_notes) {
            sheet_gap(sheet);
        }
        sheet->has_notes = true;
        text_put(&sheet->words, note);
        sheet_end_paragraph(sheet);
    }
}

CellLook text_measure(Text *cell, const Style *style, const Sums *sums, Measure measure) {
    const int width = measure == MEASURE_SECONDS  ? TIME_WIDTH
                      : measure == MEASURE_MEMORY ? MEMORY_WIDTH
                                                  : 0;
    text_format(cell, "%*s", is_markdown(style) ? 0 : width, format_mean(sums, measure).text);
    if (measure == MEASURE_LENGTH && sums->longer > 0) {
        return (CellLook){.ink = INK_WARN, .mark = MARK_LONGER};
    }
    return (CellLook){.ink = measure == MEASURE_LENGTH && sums->limited > 0 ? INK_BAD : INK_PLAIN};
}
