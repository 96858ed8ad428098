#include "cli/batch/sheet.h"

#include "base/error.h"
#include "cli/console.h"

typedef struct {
    size_t board_at; /* in `boards`; the goal follows */
    uint64_t line;
    bool has_goal; /* of its own, not the chosen one */
    bool is_answered;
} SheetRow;

static size_t used_bytes(const EpBoard *board) {
    return offsetof(EpBoard, tiles) + board_cells(board);
}

/* NULL, or why the row cannot be used. */
static const char *add_row(Sheet *sheet, const Problem *problem) {
    const Record *record = problem->record;
    if (problem->error != NULL || record->label == NULL) {
        return problem->error != NULL ? problem->error : "a sheet needs a label for each board";
    }
    const uint32_t count = sheet->labels.count;
    const uint32_t number = labels_add(&sheet->labels, record->label);
    const SheetRow row = {sheet->boards.length, record->line, record->has_goal, false};
    text_add(&sheet->rows, &row, sizeof row);
    text_add(&sheet->boards, problem->start, used_bytes(problem->start));
    text_add(&sheet->boards, problem->goal, used_bytes(problem->goal));
    sheet->rows.failed |= number == NO_LABEL || sheet->boards.failed;
    return number < count ? "the label is on an earlier row too; tell the two apart" : NULL;
}

ExitStatus sheet_read(Sheet *sheet, const Options *options) {
    sheet->file = options->typed[OPTION_AGAINST];
    const ReaderOptions reading = {.size = options->size, .stop = console_stop_flag()};
    Reader *reader = reader_new(&sheet->file, 1, &reading);
    GoalCache goals = {0};
    Record record = {0};
    ReadStatus status = READ_END;
    const char *fault = NULL;
    while (reader != NULL && fault == NULL && !sheet->rows.failed &&
           (status = reader_next(reader, &record, true)) != READ_END) {
        Problem problem;
        goal_resolve(&options->goal, &goals, &record, &problem);
        fault = add_row(sheet, &problem);
    }
    ExitStatus outcome = EXIT_DONE;
    if (reader == NULL || sheet->rows.failed) {
        outcome = console_out_of_memory();
    } else if (fault != NULL || sheet->labels.count == 0) {
        Text message = {0};
        text_message(&message, sheet->file, record.line,
                     fault != NULL ? fault : "the sheet is empty");
        console_print(&message, stderr);
        outcome = status == READ_FAILED ? EXIT_FILE : EXIT_BAD_INPUT;
    }
    reader_free(reader);
    return outcome;
}

void sheet_free(Sheet *sheet) {
    labels_free(&sheet->labels);
    text_free(&sheet->rows);
    text_free(&sheet->boards);
}

static SheetRow *row_at(const Sheet *sheet, uint32_t number) {
    return (SheetRow *)(void *)sheet->rows.bytes + number;
}

/* Overwrites `board` with the sheet's, and objects if the answer had named another. */
static void impose(Sheet *sheet, const char *set, EpBoard *board, bool is_named, Record *answer) {
    const size_t size = offsetof(EpBoard, tiles) + (size_t)set[0] * (size_t)set[1];
    if (is_named && answer->text == NULL && memcmp(board, set, size) != 0) {
        char text[EP_BOARD_TEXT_SIZE];
        ep_board_format(board, text);
        error_set(&sheet->message, "%s %s", board == &answer->goal ? "goal" : "board", text);
        answer->text = sheet->message.message;
    }
    memcpy(board, set, size);
}

static void impose_row(Sheet *sheet, const SheetRow *row, Record *answer) {
    const char *set = sheet->boards.bytes + row->board_at;
    impose(sheet, set, &answer->board, answer->board.rows > 0, answer);
    impose(sheet, set + used_bytes(&answer->board), &answer->goal, answer->has_goal, answer);
    answer->has_goal = row->has_goal;
}

void sheet_match(Sheet *sheet, Record *answer, Text *notes) {
    const char *label = answer->label != NULL ? answer->label : "";
    /* Answers often come in the sheet's order, which spares a look in the hash table. */
    const char *expected = labels_at(&sheet->labels, sheet->next);
    const bool is_next = expected != NULL && strcmp(expected, label) == 0;
    const uint32_t number = is_next ? sheet->next : labels_find(&sheet->labels, label);
    if (number == NO_LABEL) {
        if (answer->error == NULL) {
            error_set(&sheet->message,
                      label[0] != '\0' ? "'%s' is not on the sheet"
                                       : "%sthe answer has no label to find on the sheet",
                      label);
            answer->error = sheet->message.message;
        }
        return;
    }
    SheetRow *row = row_at(sheet, number);
    if (row->is_answered) {
        error_set(&sheet->message, "'%.100s' has answered before; each answer is marked", label);
        text_message(notes, answer->file, answer->line, sheet->message.message);
    }
    row->is_answered = true;
    sheet->next = number + 1;
    if (answer->error == NULL) {
        impose_row(sheet, row, answer);
    }
}

ReadStatus sheet_next_missing(Sheet *sheet, Record *record) {
    while (sheet->checked < sheet->labels.count) {
        const char *label = labels_at(&sheet->labels, sheet->checked);
        const SheetRow *row = row_at(sheet, sheet->checked++);
        if (!row->is_answered) {
            *record = (Record){.file = sheet->file, .line = row->line, .label = label};
            impose_row(sheet, row, record);
            return READ_RECORD;
        }
    }
    return READ_END;
}
