/* Names that users type: matched without regard to case, and mended when mistyped. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include "eightpuzzle/eightpuzzle.h"

/* Walks a table of names: the one at `index`, or NULL past the end. */
typedef const char *NameAt(const void *table, size_t index);

/* The NameAt of a NULL-terminated array of strings. */
const char *name_in_list(const void *list, size_t index);

bool names_equal(const char *first, const char *second);

/* Adds `name` to the string in `list`, after `separator` unless it is the first. */
void names_append(char *list, size_t capacity, const char *separator, const char *name);

/* Letters added, dropped, changed or swapped with a neighbour. */
size_t name_distance(const char *typed, const char *name);

/* The entry closest to `typed`, or NULL when none is close. */
const char *name_nearest(const char *typed, NameAt *name_at, const void *table);

/* Finds `typed`, or reports an unknown `what` with the nearest name or, failing one, all names. */
bool name_find(const char *typed, NameAt *name_at, const void *table, const char *what,
               size_t *index, EpError *error);

/* An entry of a table that may go by a second name. Past the end, both are NULL. */
typedef struct {
    const char *name;
    const char *alias;
} Names;
typedef Names NamesAt(size_t index);

/* The index of the entry with either name; or, with name_find's report, that of the end. */
size_t names_find(const char *typed, NamesAt *names_at, const char *what, EpError *error);

#endif
