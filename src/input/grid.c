#include "input/grid.h"

typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_LATER } GridAnswer;

/* Some entries of the queue, taken as a grid of some size. */
typedef struct {
    EntryQueue *queue;
    size_t from;
    Size size;
    size_t rows;     /* that it has, up to those of the size */
    bool is_waiting; /* the next line may be one more */
} RowWindow;

static InputEntry *row_at(const RowWindow *window, size_t row) {
    return queue_at(window->queue, window->from + row);
}

/* Long lines that share most of their tiles are boards, good or bad, and not the rows of one. */
static bool are_two_lists(const GridRow *first, const GridRow *second) {
    size_t shared = 0;
    for (size_t i = 0; i < first->width && first->width >= SHORTEST_LIST; i++) {
        for (size_t j = 0; j < second->width; j++) {
            shared += first->tiles[i] == second->tiles[j];
        }
    }
    return 2 * shared > first->width;
}

static bool can_be_row(const InputEntry *entry, const InputEntry *top, Size size) {
    const GridRow *row = &entry->row;
    if (entry != top && (entry->role != ROLE_NONE || are_two_lists(&top->row, row))) {
        return false;
    }
    if (entry->kind == ENTRY_BOARD) {
        return row->width == size.columns ||
               (entry->is_bad && row->width > 0 && row->width <= size.columns + 1U);
    }
    if (entry == top || entry->kind != ENTRY_ROW) {
        return entry->kind == (entry == top ? ENTRY_ROW : ENTRY_STRAY);
    }
    const bool is_size_line =
        size_equal(entry->size, size) || (entry->count > 0 && entry->size.rows > 0);
    return !is_size_line || size.columns == 2 || top->row.is_spelled;
}

/* An empty line ends a grid, unless there is one after each of its rows. */
static RowWindow window_at(EntryQueue *queue, size_t from, Size size) {
    RowWindow window = {queue, from, size, 0, false};
    for (; window.rows < size.rows; window.rows++) {
        if (from + window.rows == queue->length) {
            window.is_waiting = !queue->has_ended;
            break;
        }
        const InputEntry *entry = row_at(&window, window.rows);
        if (window.rows >= 2 && entry->follows_gap != row_at(&window, 1)->follows_gap) {
            window.rows = window.rows == 2 && !entry->follows_gap ? 1 : window.rows;
            break;
        }
        const bool ends_at_gap =
            from > 0 && window.rows == 1 && entry->follows_gap && !row_at(&window, 0)->follows_gap;
        if (ends_at_gap || !can_be_row(entry, row_at(&window, 0), size)) {
            break;
        }
    }
    return window;
}

static bool lines_up(const GridRow *row, size_t tile, const GridRow *full, size_t column) {
    return row->starts[tile] < full->ends[column] && full->starts[column] < row->ends[tile];
}

/* Where a row that is one tile short has left a gap for the blank; else past its end. */
static size_t gap_in(const RowWindow *window, const GridRow *row) {
    size_t gap = SIZE_MAX;
    for (size_t other = 0; other < window->rows; other++) {
        const GridRow *full = &row_at(window, other)->row;
        if (full->width != row->width + 1 || full->is_spelled || row->is_spelled) {
            continue;
        }
        if (row->before != full->before || row->after > full->after) {
            return row->before > full->before ? 0
                   : row->after > full->after ? row->width
                                              : SIZE_MAX;
        }
        size_t tile = 0;
        while (tile < row->width && lines_up(row, tile, full, tile)) {
            tile++;
        }
        const size_t place = tile;
        while (tile < row->width && lines_up(row, tile, full, tile + 1)) {
            tile++;
        }
        if (tile < row->width || (place == row->width && !row->has_border) ||
            (gap != SIZE_MAX && gap != place)) {
            return SIZE_MAX;
        }
        gap = place;
    }
    return gap;
}

static bool read_window(const RowWindow *window, EpBoard *board, EpError *error) {
    const unsigned columns = window->size.columns;
    uint16_t tiles[EP_MAX_CELLS];
    uint16_t *next = tiles;
    for (size_t index = 0; index < window->rows; index++) {
        const GridRow *row = &row_at(window, index)->row;
        const size_t gap = row->width + 1 == columns ? gap_in(window, row) : SIZE_MAX;
        if (row->width != columns && gap == SIZE_MAX) {
            return error_set(error, "the row on line %llu has %u tiles, not %u",
                             (unsigned long long)row->line, (unsigned)row->width, columns);
        }
        for (size_t column = 0; column < columns; column++) {
            *next = column == gap ? 0 : row->tiles[column - (column > gap)];
            if (*next++ == NO_TILE) {
                return error_set(error, "the row on line %llu holds something that is not a tile",
                                 (unsigned long long)row->line);
            }
        }
    }
    if (window->rows < window->size.rows) {
        return error_set(error,
                         "the grid ends after %u of its %u rows; if it is whole, give "
                         "--size %ux%u",
                         (unsigned)window->rows, window->size.rows, (unsigned)window->rows,
                         columns);
    }
    return tiles_to_board(tiles, window->size, board, error);
}

static GridAnswer is_good(const RowWindow *window) {
    for (size_t index = 0; index < window->rows; index++) {
        const GridRow *row = &row_at(window, index)->row;
        const bool has_room = row->width > 0 && !row->is_spelled &&
                              (row->before + row->after + row->has_border > 0 ||
                               row->starts[row->width - 1] > 2 * (row->width - 1));
        if (row->width != window->size.columns &&
            !(row->width + 1 == window->size.columns && has_room)) {
            return ANSWER_NO;
        }
    }
    EpBoard board;
    if (window->is_waiting) {
        return ANSWER_LATER;
    }
    return window->size.rows > 0 && read_window(window, &board, NULL) ? ANSWER_YES : ANSWER_NO;
}

/* How many of a board's tiles are in none of the first `rows` rows. */
static size_t count_missing(const RowWindow *window, size_t rows) {
    const unsigned cells = size_cells(window->size);
    bool seen[EP_MAX_CELLS] = {false};
    size_t missing = cells;
    for (size_t index = 0; index < rows; index++) {
        const GridRow *row = &row_at(window, index)->row;
        for (size_t i = 0; i < row->width; i++) {
            const unsigned tile = row->tiles[i] == cells ? 0 : row->tiles[i];
            if (tile < cells && !seen[tile]) {
                seen[tile] = true;
                missing--;
            }
        }
    }
    return missing;
}

/* Tiles that are left out of a row or are no numbers. None count in rows that could be those of 2x2
 * boards, since such rows lack the larger tiles anyway. */
static size_t count_plain_slips(const RowWindow *window) {
    size_t slips = 0;
    bool is_larger = false;
    for (size_t index = 0; index < window->rows; index++) {
        const GridRow *row = &row_at(window, index)->row;
        slips += row->width > 1 && row->width + 1 == window->size.columns;
        for (size_t i = 0; i < row->width; i++) {
            slips += row->tiles[i] == NO_TILE;
            is_larger =
                is_larger || (row->tiles[i] > 3 && row->tiles[i] < size_cells(window->size));
        }
    }
    return is_larger ? slips : 0;
}

static Size size_of_grid(size_t width, const LineContext *context) {
    if (context->given.rows != 0 || width == context->grid.columns) {
        return context->grid;
    }
    return is_side(width) ? (Size){(uint8_t)width, (uint8_t)width} : (Size){0};
}

/* A line that could as well be a row is a size only if the rows below are nearly such a board, or
 * the grids above had such lines. */
static bool is_size_of_bad_grid(const InputEntry *line, const RowWindow *below,
                                const LineContext *context) {
    EntryQueue *queue = below->queue;
    const Size size = line->size;
    const GridRow *next = &queue_at(queue, 1)->row;
    const GridRow *last = below->rows > 0 ? &row_at(below, below->rows - 1)->row : next;
    const size_t missing = count_missing(below, below->rows);
    const size_t slips = count_plain_slips(below);
    const bool is_in_force = size_equal(size, context->grid);
    const bool is_parted = line->follows_gap && below->rows == size.rows;
    const bool is_habit =
        line->count == 0 && is_in_force && queue->sized + (is_parted || size.columns > 2) > 1;
    const RowWindow own = window_at(queue, 0, size_of_grid(line->row.width, context));
    if (line->count == 0 && is_good(&own) == ANSWER_YES) {
        /* Seven different tiles are too many for a run of 2x2 boards. */
        const bool is_tall = !is_in_force && size.rows > 3 && last->width == size.columns;
        return missing <= slips + (is_habit || is_tall) && (queue->sized > 0 || !is_in_force);
    }
    const bool could_be_row =
        line->row.is_spelled ? next->is_spelled
                             : line->count == 0 && (size.rows != size.columns || size.rows == 2);
    bool is_as_wide = next->width < size.columns;
    for (size_t index = 0; index < below->rows; index++) {
        is_as_wide = is_as_wide || row_at(below, index)->row.width == size.columns;
    }
    return is_habit || (is_as_wide && missing <= slips + 1) ||
           (!could_be_row && next->width == size.columns);
}

static bool is_whole_board(const InputEntry *entry, Size size) {
    const size_t width = entry->row.width;
    return entry->kind == ENTRY_BOARD &&
           !(entry->is_bad && width > 0 && width <= size.columns + 1U);
}

/* A size line has a board of its size below it. */
static GridAnswer is_size_line(EntryQueue *queue, const LineContext *context) {
    const InputEntry *line = queue_at(queue, 0);
    const bool is_pair = line->row.width == 2 && !line->row.is_spelled;
    if (line->size.rows == 0 || (is_pair && context->given.columns == 2)) {
        return ANSWER_NO;
    }
    const RowWindow below = window_at(queue, 1, line->size);
    const GridAnswer is_grid = is_good(&below);
    if (is_grid != ANSWER_NO || queue->length == 1) {
        return is_grid;
    }
    const InputEntry *next = queue_at(queue, 1);
    if (is_whole_board(next, line->size)) {
        return next->is_bad ? line->count == 0 || line->count == 3
                            : size_equal(board_size(&next->board), line->size);
    }
    const RowWindow own = window_at(queue, 0, size_of_grid(line->row.width, context));
    if (next->row.width != line->size.columns && !size_equal(line->size, context->grid) &&
        is_good(&own) == ANSWER_YES) {
        return ANSWER_NO;
    }
    return below.is_waiting ? ANSWER_LATER : is_size_of_bad_grid(line, &below, context);
}

/* If rows were lost above, a good board can be the end of one grid and the start of the next. Its
 * last rows then hold the same tiles as those of the grid above. */
static bool follow_run(GridRun *run, const RowWindow *window, bool is_bad) {
    const GridRun above = *run;
    bool could_be_shifted = false;
    uint64_t sum = 0;
    for (size_t rows = 1; rows < window->rows; rows++) {
        const GridRow *row = &row_at(window, window->rows - rows)->row;
        for (size_t i = 0; i < row->width; i++) {
            sum += row->tiles[i] != 0 ? random_next(&(Random){row->tiles[i]}) : 0;
        }
        for (size_t other = 1; other < above.size.rows; other++) {
            could_be_shifted = could_be_shifted || sum == above.sums[other];
        }
        run->sums[rows] = sum;
    }
    const int widening = window->size.columns - run->size.columns;
    run->is_lost |= run->was_bad && (widening == 1 || (widening == -1 && run->is_doubtful));
    run->is_doubtful = is_bad ? run->is_doubtful || count_missing(window, window->rows) > 1
                              : run->is_doubtful && could_be_shifted;
    run->was_bad = is_bad;
    run->size = window->size;
    return !run->is_lost && !run->is_doubtful;
}

static InputEntry *take_window(const RowWindow *window) {
    EntryQueue *queue = window->queue;
    InputEntry *top = row_at(window, 0);
    const bool is_left_over = window->rows < window->size.rows && queue->run.size.rows != 0;
    top->is_bad = !read_window(window, &top->board, &top->error);
    if (!follow_run(&queue->run, window, top->is_bad) && !top->is_bad) {
        top->is_bad = !error_set(&top->error, "after the bad grid above, these rows may be out of "
                                              "step: put an empty line between grids");
    } else if (is_left_over) {
        error_set(&top->error, "rows are left over, so the boards above may be out of step: put "
                               "an empty line between grids");
    }
    queue->last_good = top->is_bad ? queue->last_good : window->size;
    top->kind = ENTRY_BOARD;
    top->has_goal = false;
    top->moves = (Slice){NULL, NULL};
    return queue_pop(queue, window->rows);
}

static InputEntry *take_lone_line(EntryQueue *queue) {
    InputEntry *line = queue_at(queue, 0);
    if (line->is_bad) {
        line->kind = ENTRY_BOARD; /* a long list, which has its cause already */
        return queue_pop(queue, 1);
    }
    if (line->row.width == queue->run.size.columns) {
        return take_window(&(RowWindow){queue, 0, queue->run.size, 1, false});
    }
    if (line->size.rows != 0 && line->count == 0) {
        error_set(&line->error, "no %ux%u board follows this size", line->size.rows,
                  line->size.columns);
    } else {
        error_set(&line->error, "too few tiles for a board, and no grid follows: write a whole "
                                "board or a whole row on each line, or give --size");
    }
    line->kind = ENTRY_STRAY;
    line->is_bad = true;
    return queue_pop(queue, 1);
}

/* The first row is not as wide as the second. Either is mistyped or has a gap, or else the first is
 * no part of the grid, and then it lacks the tiles that the rows below it lack. */
static InputEntry *take_uneven(EntryQueue *queue, const LineContext *context, RowWindow *own) {
    const GridRow *first = &queue_at(queue, 0)->row;
    const GridRow *second = &queue_at(queue, 1)->row;
    const Size size = size_of_grid(second->width, context);
    const RowWindow with = window_at(queue, 0, size);
    const RowWindow without = window_at(queue, 1, size);
    if (is_good(&with) == ANSWER_YES) {
        return take_window(&with);
    }
    if (with.is_waiting || is_good(&without) == ANSWER_LATER) {
        return NULL;
    }
    const size_t slips = first->is_spelled || size.columns == 2 ? 1 : 2;
    const bool is_near = first->width + 1 >= size.columns && first->width <= size.columns + 1U;
    if (is_good(&without) == ANSWER_YES && (!is_near || count_missing(&with, with.rows) > slips)) {
        return take_lone_line(queue);
    }
    const size_t last_width = queue->last_good.columns;
    const bool is_agreed = without.rows >= 2 && row_at(&without, 1)->row.width == second->width;
    if (first->width != last_width && (second->width == last_width || is_agreed)) {
        *own = with;
    }
    if (own->is_waiting) {
        return NULL;
    }
    return own->rows <= 1 ? take_lone_line(queue) : take_window(own);
}

static InputEntry *take_grid(EntryQueue *queue, const LineContext *context) {
    const InputEntry *top = queue_at(queue, 0);
    if (queue->length == 1 && !queue->has_ended) {
        return NULL;
    }
    const InputEntry *second = queue->length > 1 ? queue_at(queue, 1) : NULL;
    if (top->follows_gap && !(second != NULL && second->follows_gap)) {
        queue->run = (GridRun){0};
    }
    RowWindow own = window_at(queue, 0, size_of_grid(top->row.width, context));
    const GridAnswer is_whole = is_good(&own);
    if (is_whole != ANSWER_NO) {
        return is_whole == ANSWER_YES ? take_window(&own) : NULL;
    }
    const bool is_narrow = context->grid.columns == 2 || queue->run.size.columns == 2;
    if (second == NULL || (top->count > 0 && !second->row.is_spelled && !is_narrow)) {
        return take_lone_line(queue);
    }

    if (second->kind == ENTRY_ROW && second->row.width != top->row.width) {
        return take_uneven(queue, context, &own);
    }
    if (own.is_waiting) {
        return NULL;
    }
    return own.rows <= 1 ? take_lone_line(queue) : take_window(&own);
}

/* Takes the board below a size line. The size holds for later boards of the same form. */
static InputEntry *take_sized(EntryQueue *queue, LineContext *context) {
    const InputEntry *line = queue_pop(queue, 1);
    InputEntry *top = queue_at(queue, 0);
    const RowWindow below = window_at(queue, 0, line->size);
    const bool is_list = is_whole_board(top, line->size) && is_good(&below) != ANSWER_YES;
    if (context->given.rows == 0) {
        context->grid = is_list ? context->grid : line->size;
        context->listed = is_list && line->count == 0 ? line->size : (Size){0};
    }
    top->role = top->role != ROLE_NONE ? top->role : line->role;
    top->is_named |= line->is_named;
    queue->run = (GridRun){0};
    if (is_list || below.rows == 0) {
        return queue_pop(queue, 1);
    }
    top->line = line->line;
    queue->sized += queue->sized < 2;
    return take_window(&below);
}

InputEntry *grid_take(EntryQueue *queue, LineContext *context) {
    const GridAnswer is_size = queue->length > 0 ? is_size_line(queue, context) : ANSWER_LATER;
    if (is_size != ANSWER_NO) {
        return is_size == ANSWER_YES ? take_sized(queue, context) : NULL;
    }
    const InputEntry *first = queue_at(queue, 0);
    if (first->kind == ENTRY_ROW) {
        InputEntry *grid = take_grid(queue, context);
        queue->sized = grid != NULL ? 0 : queue->sized;
        return grid;
    }
    if (first->kind == ENTRY_BOARD && !first->is_bad) {
        queue->run.size = (Size){0};
        queue->run.was_bad = queue->run.is_doubtful = queue->run.is_lost = false;
    }
    return queue_pop(queue, 1);
}
