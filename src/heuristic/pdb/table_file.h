/* Pattern tables on disk. docs/tables.md describes the format. */
#ifndef HEURISTIC_PDB_TABLE_FILE_H
#define HEURISTIC_PDB_TABLE_FILE_H

#include "heuristic/pdb/pattern_set.h"

#include <stdio.h>

/* The one set that is worth a file: the largest for a 4x4 goal with its blank in a corner. */
#define STORED_TABLES_NAME "4x4-7-8.v1.tables"
extern const Family STORED_FAMILY;

typedef struct {
    char folder[FILENAME_MAX];
    char file[FILENAME_MAX + sizeof STORED_TABLES_NAME];
} TablePaths;

/* False when the environment names no cache folder. */
bool table_paths(TablePaths *paths);

/* Reads an open file into a new set. False, with the cause, unless the file is whole and holds
 * exactly that set's tables. Either way, the set's `file` may then need unmapping. */
bool table_file_read(FILE *file, PatternSet *set, ProgressCallback progress, EpError *error);

/* Writes under a name of its own and then renames, so that `path` is never seen half written. */
bool table_file_write(const char *path, const PatternSet *set, ProgressCallback progress,
                      EpError *error);

/* Whether `name` is one that the stored tables have while they are being written. */
bool table_file_is_partial(const char *name);

/* Whether the user has stored tables for the family, sound or not. */
bool table_file_exists(Family family);

/* Those tables, read when first asked for. NULL if they cannot be, with the cause in `damage`
 * where the file is at fault. */
const PatternSet *table_file_set(Resources *resources, ProgressCallback progress, EpError *damage);

/* Whether a file can be made beside `path`. Sets errno if not. */
bool table_file_can_write(const char *path);

#endif
