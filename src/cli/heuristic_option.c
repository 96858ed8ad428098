/* --h @FILE: a heuristic that is a list of values, one for each board of a small puzzle. */
#include "cli/heuristic_option.h"

#include "base/error.h"
#include "cli/console.h"
#include "input/reader.h"
#include "puzzle/packed.h"
#include "solver/settings.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    Heuristic heuristic;
    char name[EP_MESSAGE_SIZE];
    EpBoard first;
    uint16_t values[]; /* by Lehmer code, plus 1 so that 0 is none */
} ValueList;

/* Unlike packed_rank, this tells the two parities apart: a file may hold both. */
static ALWAYS_INLINE uint32_t lehmer_code(const uint8_t *tiles, unsigned cells) {
    Packed smaller = UINT64_C(0x9876543210);
    uint32_t code = 0;
    for (unsigned cell = 0; cell + 1 < cells; cell++) {
        code = code * (cells - cell) + packed_tile(smaller, tiles[cell]);
        smaller -= UINT64_C(0x1111111110) << 4 * tiles[cell];
    }
    return code;
}

static Score look_up(const Estimator *estimator, const uint8_t *tiles, Score zero) {
    const ValueList *list = (const ValueList *)estimator->heuristic;
    const unsigned cells = estimator->cells;
    const Score value = !board_same_size(&list->first, &estimator->goal) ? zero
                        : cells == 9 ? list->values[lehmer_code(tiles, 9)] /* to be unrolled */
                                     : list->values[lehmer_code(tiles, cells)];
    return value > 0 ? (value - 1) * SCORE_ONE : estimator_fail(estimator, tiles, "has no value");
}

/* The first row makes the list, for boards of its size. */
static bool add_row(Heuristic **custom, const char *name, const Record *row, EpError *error) {
    const EpBoard *board = &row->board;
    if (row->error != NULL || board_cells(board) > RANKED_MAX_CELLS) {
        return error_set(error, "%s",
                         row->error != NULL ? row->error : "a file serves up to 10 cells");
    }
    ValueList *list = (ValueList *)*custom;
    if (list == NULL) {
        const size_t count = 2 * (size_t)reachable_boards(board_cells(board));
        if ((list = calloc(1, sizeof *list + count * sizeof *list->values)) == NULL) {
            return error_set(error, "out of memory");
        }
        snprintf(list->name, sizeof list->name, "%s", name);
        list->heuristic = (Heuristic){.name = list->name, .title = list->name, .finish = look_up};
        list->first = *board;
        *custom = &list->heuristic;
    }
    /* The reader cuts a very long field short, and strtod would also take words and hex. */
    const char *text = row->length != NULL ? row->length : "";
    char *end = NULL;
    unsigned h = 0;
    if (!estimate_of(strtod(text, &end), &h) || end == text || *end != '\0' || end - text > 40 ||
        strpbrk(text, "xX") != NULL) {
        return error_set(error, "expected a value from 0 to %d after the board, not '%.40s'",
                         MOST_ESTIMATE, text);
    }
    if (!board_same_size(&list->first, board)) {
        return error_set(error, "this board differs in size from the first");
    }
    uint16_t *value = &list->values[lehmer_code(board->tiles, board_cells(board))];
    if (*value != 0 && *value != h + 1) {
        return error_set(error, "an earlier row gives this board the value %u", *value - 1U);
    }
    *value = (uint16_t)(h + 1);
    list->heuristic.may_be_large |= h > LARGEST_SMALL_H;
    return true;
}

bool heuristic_choose(Plan *plan, const char *text, Heuristic **custom, EpError *error) {
    if (text[0] != '@') {
        return plan_set_heuristic(plan, text, custom, error);
    }
    const char *file = text + 1;
    const ReaderOptions options = {.columns = "board,length", .stop = console_stop_flag()};
    Reader *reader = reader_new(&file, 1, &options);
    bool good = reader != NULL ? console_may_read(file, error) : error_set(error, "out of memory");
    Record row;
    for (ReadStatus status; good && (status = reader_next(reader, &row, true)) != READ_END;) {
        EpError cause;
        if (status == READ_FAILED || row.file == NULL) {
            good = error_set(error, "--heuristic: cannot read '%.80s': %s", file,
                             row.file != NULL ? row.error : "there is no such file");
        } else if (!add_row(custom, text, &row, &cause)) {
            good = error_set(error, "--heuristic: %.80s:%" PRIu64 ": %s", file, row.line,
                             cause.message);
        }
    }
    reader_free(reader);
    plan_use_heuristic(plan, *custom);
    return good && (*custom != NULL || error_set(error, "--heuristic: '%.80s' has no rows", file));
}
