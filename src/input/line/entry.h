/* What a line, or a whole grid, has been read as. */
#ifndef INPUT_LINE_ENTRY_H
#define INPUT_LINE_ENTRY_H

#include "input/line/field.h"
#include "input/text/words.h"

/* The first three are never queued. */
typedef enum {
    ENTRY_COMMENT, /* or a rule: passed over, even within a grid */
    ENTRY_EMPTY,   /* passed over, but it ends a grid */
    ENTRY_CAPTION, /* "Start:" or "Goal" alone, for the board below */
    ENTRY_BOARD,   /* a whole board, good or bad */
    ENTRY_ROW,     /* a few tiles: a row of a grid, or the size or count above one */
    ENTRY_WORDS,   /* a heading, or else a bad line */
    ENTRY_GOAL     /* "Goal: ordered", good or bad */
} EntryKind;

enum { LABEL_SIZE = 256, EXCERPT_SIZE = 64, WIDEST_ROW = EP_MAX_SIDE + 1 };

/* A line taken as a row of a grid. */
typedef struct {
    size_t width;    /* 0 if it cannot be one */
    size_t indent;   /* empty fields before its tiles */
    bool has_border; /* after its last tile */
    bool is_spelled; /* one token, with a character a tile */
    uint16_t tiles[WIDEST_ROW];
    uint16_t starts[WIDEST_ROW]; /* each tile's place on the line, in characters */
    uint16_t ends[WIDEST_ROW];
} GridRow;

/* Lines are many and this is large, so it is never cleared: entry_reset sets what always counts. */
typedef struct {
    EntryKind kind;
    Meaning role; /* MEANS_START or MEANS_GOAL, if its label or caption says so */
    bool is_bad;  /* `error` says why */
    bool has_goal;
    bool is_goal_assumed; /* nothing but its place says that the second board is the goal */
    bool is_named;        /* what gives its role could be a name or a heading instead */
    bool follows_gap;     /* an empty line stands above it */
    uint64_t line;
    Size size;      /* that it would state as a size line, or zeroes */
    unsigned count; /* that it would state as the number of boards below, or 0 */
    NamedGoal name; /* of an ENTRY_GOAL */
    Slice moves;    /* lasts only until the next line is read; or NULLs */
    GridRow row;
    EpBoard board;
    EpBoard goal;
    EpError error;
    char label[LABEL_SIZE];
    char length[EXCERPT_SIZE];
    char excerpt[EXCERPT_SIZE]; /* the start of the line */
} InputEntry;

/* What the options and the lines above say about the next line. */
typedef struct {
    Size known; /* of a list of as many tiles */
    Size grid;  /* the size in force for grids, or zeroes */
    bool wants_moves;
    bool as_boards;
    size_t list_cells;  /* of the last good list of bare tiles, or 0 */
    size_t list_extras; /* and the other numbers that it had */
    bool list_is_named;
    Span all; /* the line's tokens */
    Token tokens[MOST_TOKENS + 1];
} LineContext;

static inline void entry_reset(InputEntry *entry, EntryKind kind) {
    entry->kind = kind;
    entry->role = MEANS_NOTHING;
    entry->is_bad = entry->has_goal = entry->is_goal_assumed = entry->is_named = false;
    entry->size = (Size){0};
    entry->count = 0;
    entry->board.rows = entry->board.columns = 0;
    entry->moves = (Slice){NULL, NULL};
    memset(&entry->row, 0, offsetof(GridRow, tiles));
    entry->label[0] = entry->length[0] = entry->excerpt[0] = '\0';
}

/* Makes the entry bad, and returns where to write why: NULL if it has a cause already. */
static inline EpError *entry_fault(InputEntry *entry) {
    EpError *error = entry->is_bad ? NULL : &entry->error;
    entry->is_bad = true;
    return error;
}

static inline void entry_refuse(InputEntry *entry, const char *cause) {
    error_set(entry_fault(entry), "%s", cause);
}

static inline bool entry_is_good_board(const InputEntry *entry) {
    return entry->kind == ENTRY_BOARD && !entry->is_bad;
}

#endif
