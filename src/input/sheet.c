#include "input/sheet.h"

#include "base/error.h"
#include "input/text/words.h"
#include "puzzle/puzzle.h"

enum { LONGEST_NAME = 200 };

void sheet_free(Sheet *sheet) {
    block_free(&sheet->rows, NULL);
    block_free(&sheet->slots, NULL);
}

static SheetRow *row_at(const Sheet *sheet, uint32_t place) {
    return (SheetRow *)(void *)((char *)sheet->rows.data + place);
}

static size_t used_bytes(const EpBoard *board) {
    return offsetof(EpBoard, tiles) + board_cells(board);
}

void sheet_add(Sheet *sheet, const Record *record, const EpBoard *goal) {
    const size_t label = strlen(record->label) + 1;
    const size_t board = used_bytes(goal);
    const size_t size = sizeof(SheetRow) + (label + 2 * board + 7) / 8 * 8;
    if (sheet->used > INT32_MAX || !block_grow(&sheet->rows, NULL, sheet->used + size)) {
        sheet->is_incomplete = true;
        return;
    }
    SheetRow *row = row_at(sheet, sheet->used);
    *row = (SheetRow){record->line, (uint16_t)size, record->has_goal, false};
    memcpy(row->label, record->label, label);
    memcpy(row->label + label, &record->board, board);
    memcpy(row->label + label + board, goal, board);
    sheet->used += row->size;
    sheet->count++;
}

/* A comma or semicolon is part of a name only before a space, as in "Li, Na". */
static bool has_columns(const char *line) {
    const char *mark = strpbrk(line, ",;|\t");
    while (mark != NULL && splits_cell(*mark) && mark[1] == ' ' && mark[2] != '"') {
        mark = strpbrk(mark + 1, ",;|\t");
    }
    return mark != NULL;
}

const char *sheet_add_name(Sheet *roster, const Record *record) {
    const Slice name = slice_of(record->label != NULL ? record->label : "");
    char words[LONGEST_NAME + 1];
    slice_fold(name, words, sizeof words);
    const bool is_header = word_is_among(words, "label name names student students") ||
                           strcmp(words, "full name") == 0 || strcmp(words, "student name") == 0;
    if (is_header || strncmp(name.start, "sep=", strlen("sep=")) == 0) {
        roster->has_header |= is_header;
        return roster->count > 0 ? "delete the lines above this header" : NULL;
    }
    const Meaning meaning = name_meaning(name);
    if (record->error != NULL || record->label == NULL || slice_length(name) > LONGEST_NAME ||
        has_columns(words) || (strpbrk(words, ",;") != NULL && meaning == MEANS_NAME)) {
        return "write one name a line, of up to 200 bytes of UTF-8, with no other columns; within "
               "a name, put a space after a comma";
    }
    if (roster->count == 0 && !roster->has_header && strpbrk(words, DIGITS) == NULL &&
        (meaning == MEANS_NAME || meaning == MEANS_INDEX || meaning == MEANS_STUDENT ||
         strstr(words, "name") != NULL || word_is_among(words, "email e-mail"))) {
        return "this could be a header or a name: begin the roster with the header 'name'";
    }
    sheet_add(roster, record, &record->board);
    return NULL;
}

/* The row with `label`. If there is none, the place at `added` is entered for it, if given. The
 * hash is FNV-1a, times one more constant to carry the last letter into the high bits. */
static SheetRow *look_up(const Sheet *sheet, const char *label, const uint32_t *added) {
    uint32_t hash = 2166136261U;
    for (const char *letter = label; *letter != '\0'; letter++) {
        hash = (hash ^ (uint8_t)*letter) * 16777619U;
    }
    uint32_t *slots = sheet->slots.data;
    const uint32_t tag = hash & sheet->tag_mask;
    const uint64_t count = 2 * (uint64_t)sheet->count;
    uint64_t at = (uint32_t)(hash * 2654435761U) * count >> 32;
    for (; slots[at] != 0; at = at + 1 < count ? at + 1 : 0) {
        SheetRow *row = row_at(sheet, (slots[at] & ~sheet->tag_mask) - 1);
        if ((slots[at] & sheet->tag_mask) == tag && strcmp(row->label, label) == 0) {
            return row;
        }
    }
    if (added != NULL) {
        slots[at] = tag | (*added + 1);
    }
    return NULL;
}

const SheetRow *sheet_index(Sheet *sheet) {
    sheet->is_incomplete |=
        !block_reserve(&sheet->slots, NULL, 2 * sizeof(uint32_t) * sheet->count);
    for (sheet->tag_mask = UINT32_MAX; (sheet->tag_mask & sheet->used) != 0;) {
        sheet->tag_mask <<= 1;
    }
    for (uint32_t place = 0; place < sheet->used && !sheet->is_incomplete;
         place += row_at(sheet, place)->size) {
        if (look_up(sheet, row_at(sheet, place)->label, &place) != NULL) {
            return row_at(sheet, place);
        }
    }
    return NULL;
}

const SheetRow *sheet_next(Sheet *sheet) {
    const SheetRow *row = sheet->next < sheet->used ? row_at(sheet, sheet->next) : NULL;
    sheet->next += row != NULL ? row->size : 0;
    return row;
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
    const char *set = row->label + strlen(row->label) + 1;
    impose(sheet, set, &answer->board, answer->board.rows > 0, answer);
    impose(sheet, set + used_bytes(&answer->board), &answer->goal, answer->has_goal, answer);
    answer->has_goal = row->has_goal;
}

bool sheet_match(Sheet *sheet, Record *answer) {
    const char *label = answer->label != NULL ? answer->label : "";
    SheetRow *next = row_at(sheet, sheet->expected);
    const bool is_next =
        sheet->is_in_order && sheet->expected < sheet->used && strcmp(next->label, label) == 0;
    SheetRow *row = is_next ? next : look_up(sheet, label, NULL);
    if (row == NULL) {
        error_set(&sheet->message, "the label '%.200s' is not on the sheet", label);
        answer->error = answer->error != NULL ? answer->error : sheet->message.message;
        return false;
    }
    const bool was_answered = row->is_answered;
    row->is_answered = true;
    sheet->is_in_order = row == next;
    sheet->expected = (uint32_t)((char *)row - (char *)sheet->rows.data) + row->size;
    if (answer->error == NULL) {
        impose_row(sheet, row, answer);
    }
    return was_answered;
}

ReadStatus sheet_next_missing(Sheet *sheet, Record *record) {
    for (const SheetRow *row; (row = sheet_next(sheet)) != NULL;) {
        if (!row->is_answered) {
            *record = (Record){.file = sheet->file, .line = row->line, .label = row->label};
            impose_row(sheet, row, record);
            return READ_RECORD;
        }
    }
    return READ_END;
}
