#include "input/grid.h"

/* Past the last entry stands one that is no row. To look at it before the input has ended is to
 * need another line, and then nothing may be taken. */
static const InputEntry *peek(GridQueue *queue, size_t index) {
    static const InputEntry END = {.kind = ENTRY_EMPTY, .follows_gap = true};
    queue->needs_more |= index >= queue->length && !queue->has_ended;
    return index < queue->length ? grid_at(queue, index) : &END;
}

/* How many entries from `from` are a grid's rows, good or bad. An empty line ends the
 * grid, unless one stands between all its rows. */
static size_t count_rows(GridQueue *queue, size_t from, Size size) {
    const InputEntry *top = grid_at(queue, from);
    for (size_t rows = 1; rows < size.rows; rows++) {
        const InputEntry *entry = peek(queue, from + rows);
        const bool is_spaced = peek(queue, from + 1)->follows_gap && size.rows > 2;
        const bool is_whole =
            entry->row.width == size.columns
                ? entry_is_good_board(entry) && entry_is_good_board(top)
                : entry_is_good_board(entry) ||
                      (entry->kind == ENTRY_BOARD && entry->row.width == 0 && rows == 1);
        if (entry->kind == ENTRY_EMPTY || is_whole || entry->role != MEANS_NOTHING ||
            entry->follows_gap != is_spaced) {
            return is_spaced && rows == 2 && !entry->follows_gap ? 1 : rows;
        }
    }
    return size.rows;
}

/* Where a row that lacks a tile has a gap, by how it lines up with a full one; else the width. */
static size_t find_gap(const GridRow *row, const GridRow *full) {
    if (row->width + 1 != full->width || row->is_spelled || full->is_spelled) {
        return full->width;
    }
    if (row->indent != full->indent) {
        return row->indent == full->indent + 1 ? 0 : full->width;
    }
    size_t gap = row->width;
    for (size_t i = 0, column = 0; i < row->width; i++, column++) {
        if (gap == row->width && row->starts[i] >= full->ends[column]) {
            gap = column++;
        }
        if (row->starts[i] >= full->ends[column] || row->ends[i] <= full->starts[column]) {
            return full->width;
        }
    }
    return gap < row->width || row->has_border ? gap : full->width;
}

static bool read_rows(GridQueue *queue, size_t from, size_t rows, Size size, EpBoard *board,
                      EpError *error) {
    const GridRow *full = &grid_at(queue, from)->row;
    full = full->width == size.columns || rows == 1 ? full : &grid_at(queue, from + 1)->row;
    uint16_t tiles[EP_MAX_CELLS] = {0};
    for (size_t i = 0; i < rows; i++) {
        const InputEntry *entry = grid_at(queue, from + i);
        const size_t gap = full->width == size.columns ? find_gap(&entry->row, full) : size.columns;
        if (entry->row.width + (gap < size.columns) != size.columns) {
            return error_set(error, "the row on line %llu has %u tiles, not %u",
                             (unsigned long long)entry->line, (unsigned)entry->row.width,
                             size.columns);
        }
        for (size_t place = 0; place < entry->row.width; place++) {
            tiles[i * size.columns + place + (place >= gap)] = entry->row.tiles[place];
        }
    }
    if (rows < size.rows) {
        return error_set(error,
                         "the grid ends after %u of its %u rows: mend it, or give --size %ux%u",
                         (unsigned)rows, size.rows, rows > 1 ? (unsigned)rows : 2, size.columns);
    }
    return tiles_to_board(tiles, size, board, error);
}

static InputEntry *take_rows(GridQueue *queue, size_t rows, Size size) {
    InputEntry *top = grid_at(queue, 0);
    const bool is_run = queue->follows_grid && !top->follows_gap;
    queue->is_lost =
        is_run && (queue->is_lost || (queue->bad_rows > 0 && queue->bad_rows != size.rows));
    top->kind = ENTRY_BOARD;
    top->has_goal = false;
    top->is_bad = !read_rows(queue, 0, rows, size, &top->board, &top->error);
    queue->bad_rows = top->is_bad ? rows : 0;
    for (size_t i = 1; i < rows; i++) {
        /* A line with no tiles may have replaced a row, or come between two. */
        queue->bad_rows = grid_at(queue, i)->row.width == 0 ? SIZE_MAX : queue->bad_rows;
    }
    queue->follows_grid = true;
    if (queue->is_lost) {
        entry_refuse(top, "after the bad grid above, these rows may be out of step: put an empty "
                          "line between grids");
    } else if (is_run && rows < size.rows) {
        error_set(&top->error, "rows are left over, so the boards above may be out of step: put an "
                               "empty line between grids");
    }
    return grid_pop(queue, rows);
}

static InputEntry *take_line(GridQueue *queue) {
    InputEntry *line = grid_at(queue, 0);
    if (line->kind == ENTRY_ROW && line->is_bad) {
        line->kind = ENTRY_BOARD; /* a long list, which has its cause already */
    } else if (line->kind == ENTRY_ROW) {
        entry_refuse(line, line->size.rows != 0 && line->count == 0
                               ? "no board of this size follows, and it is too short to be one"
                               : "too few tiles for a board, and no grid follows: write a whole "
                                 "board or a whole row on each line, or give --size");
    }
    queue->follows_grid &= line->is_bad && !line->follows_gap;
    return grid_pop(queue, 1);
}

static Size size_of_grid(const GridQueue *queue, size_t width) {
    if (queue->given.rows != 0) {
        return queue->given;
    }
    const uint8_t side = (uint8_t)(is_side(width) ? width : 0);
    return width == queue->stated.columns ? queue->stated : (Size){side, side};
}

/* A line of the wrong width is the grid's own first row, mistyped, if it is nearly as wide and has
 * none of the tiles of the rows below it. */
static bool is_mistyped_row(GridQueue *queue, size_t rows, Size size) {
    const GridRow *first = &grid_at(queue, 0)->row;
    for (size_t i = 1; i < rows; i++) {
        const GridRow *row = &grid_at(queue, i)->row;
        for (size_t pair = 0; pair < first->width * row->width; pair++) {
            const uint16_t tile = first->tiles[pair / row->width];
            if (tile != NO_TILE && tile == row->tiles[pair % row->width]) {
                return false;
            }
        }
    }
    return first->width + 1 >= size.columns && first->width <= size.columns + 1U;
}

/* The first row fixes the width, unless the next two agree on another. */
static InputEntry *take_grid(GridQueue *queue) {
    const GridRow *first = &grid_at(queue, 0)->row;
    const GridRow *second = &peek(queue, 1)->row;
    const bool is_outvoted = second->width != first->width &&
                             (queue->length > 2 || !entry_is_good_board(peek(queue, 1))) &&
                             peek(queue, 2)->row.width == second->width && second->width > 1;
    const Size size = size_of_grid(queue, is_outvoted ? second->width : first->width);
    const bool is_number = grid_at(queue, 0)->count > 0 || first->is_spelled;
    const bool is_alone = size.rows == 0 || (is_number && !second->is_spelled);
    const size_t rows = is_alone ? 1 : count_rows(queue, 0, size);
    if (queue->needs_more) {
        return NULL;
    }
    const bool is_left_over = queue->follows_grid && first->width == size.columns;
    if ((rows == 1 && !is_left_over) ||
        (first->width != size.columns && !is_mistyped_row(queue, rows, size))) {
        return take_line(queue);
    }
    queue->was_unsized = size.columns == 2 || queue->given.rows != 0;
    return take_rows(queue, rows, size);
}

static bool may_be_size(GridQueue *queue) {
    const InputEntry *line = grid_at(queue, 0);
    const bool could_be_row = line->row.width == 2 && !line->row.is_spelled;
    const bool follows_bad_grid = queue->follows_grid && queue->bad_rows > 0 && !line->follows_gap;
    const bool is_row = (follows_bad_grid && !size_equal(line->size, queue->last_line)) ||
                        queue->given.columns == 2 ||
                        (queue->was_unsized && (line->size.columns == 2 || queue->given.rows != 0));
    return line->size.rows != 0 && !(could_be_row && is_row);
}

Size grid_list_size(GridQueue *queue) {
    const bool is_below_size =
        queue->length == 1 && may_be_size(queue) && grid_at(queue, 0)->count == 0;
    return queue->given.rows != 0 ? queue->given
           : is_below_size        ? grid_at(queue, 0)->size
                                  : queue->listed;
}

/* The lines of the board below a size line; 0 if it is no size line. */
static size_t count_sized(GridQueue *queue) {
    const InputEntry *line = grid_at(queue, 0);
    const InputEntry *next = peek(queue, 1);
    /* The first row may be mistyped, so the second counts too. */
    const bool is_other_row = next->kind == ENTRY_ROW && next->row.width != line->size.columns &&
                              !size_equal(line->size, queue->last_line);
    const bool is_square = line->row.width == 2 && next->row.width == 2 && line->count == 0;
    if (is_other_row && (is_square || peek(queue, 2)->follows_gap || next->row.width == 1 ||
                         peek(queue, 2)->row.width != line->size.columns)) {
        return 0;
    }
    if (next->kind != ENTRY_ROW && next->row.width != line->size.columns) {
        return next->kind == ENTRY_BOARD &&
               (next->is_bad ? line->count == 0 : size_equal(board_size(&next->board), line->size));
    }
    const size_t rows = count_rows(queue, 1, line->size);
    EpBoard board;
    if (queue->needs_more || read_rows(queue, 1, rows, line->size, &board, NULL)) {
        return rows;
    }
    /* Nine whole boards may follow a 9, and "3 2" or "2x3" may be a grid's own first row. */
    const Size own = size_of_grid(queue, line->row.width);
    const bool is_row = own.rows == rows + 1 && read_rows(queue, 0, own.rows, own, &board, NULL);
    return (rows == 1 && entry_is_good_board(next)) || is_row ? 0 : rows;
}

InputEntry *grid_take(GridQueue *queue) {
    queue->needs_more = false;
    const size_t rows = queue->length > 0 && may_be_size(queue) ? count_sized(queue) : 0;
    if (queue->length == 0 || queue->needs_more) {
        return NULL;
    }
    if (rows == 0) {
        return grid_at(queue, 0)->kind == ENTRY_ROW ? take_grid(queue) : take_line(queue);
    }
    const InputEntry *line = grid_pop(queue, 1);
    InputEntry *top = grid_at(queue, 0);
    top->role = top->role != MEANS_NOTHING ? top->role : line->role;
    queue->follows_grid = queue->was_unsized = false;
    if (rows == 1 && top->kind == ENTRY_BOARD) {
        queue->listed = line->count == 0 ? line->size : queue->listed;
        return take_line(queue);
    }
    top->line = line->line;
    queue->last_line = line->size;
    take_rows(queue, rows, line->size);
    queue->stated = top->is_bad ? queue->stated : line->size;
    return top;
}
