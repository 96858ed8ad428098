#include "cli/commands/sheet_file.h"

#include "cli/console.h"
#include "input/text/lines.h"
#include "report/format/escape.h"

#include <errno.h>

enum { LONGEST_NAME = 200 };
static const char NOT_TEXT[] = "this is no name in UTF-8; mend it, or save the file as UTF-8 text";

/* A spreadsheet may pad a name with empty cells, and quotes one that holds a comma or a quote.
 * False if the line has a second cell. */
static bool unquote(Slice line, char *name) {
    while (line.end > line.start && strchr(",; \t", line.end[-1]) != NULL) {
        line.end--;
    }
    const bool is_quoted = slice_length(line) >= 2 && *line.start == '"' && line.end[-1] == '"';
    const Slice inside = is_quoted ? slice_trim((Slice){line.start + 1, line.end - 1}) : line;
    for (const char *at = inside.start; at < inside.end; *name++ = *at++) {
        if (*at == '\t' || (is_quoted && *at == '"' && *++at != '"')) {
            return false;
        }
    }
    *name = '\0';
    return true;
}

/* Whether any cell of `line` is the title of a column of names. */
static bool has_heading(const char *line) {
    static const char *const HEADINGS[] = {"label",   "name",     "names",       "full name",
                                           "student", "students", "student name"};
    for (const char *at = line; *at != '\0'; at += *at != '\0') {
        const Slice cell = {at, at + strcspn(at, ",;")};
        char words[LONGEST_NAME];
        slice_fold(slice_trim(cell), words, sizeof words);
        for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
            if (strcmp(words, HEADINGS[i]) == 0) {
                return true;
            }
        }
        at = cell.end;
    }
    return false;
}

/* NULL, or why the line is refused. */
static const char *add_name(Sheet *names, Slice line, uint64_t number) {
    static const char COLUMNS[] = "there are several columns; keep only that of the names";
    char name[LONGEST_NAME + 1];
    if (slice_length(line) > LONGEST_NAME) {
        return "the name is over 200 bytes long; write one name a line";
    }
    if (!unquote(line, name)) {
        return COLUMNS;
    }
    const bool has_cells = strpbrk(name, ",;") != NULL;
    if (name[0] == '\0' || strncmp(name, "sep=", strlen("sep=")) == 0) {
        return NULL;
    }
    if ((names->count == 0 || !has_cells) && has_heading(name)) {
        return has_cells ? COLUMNS : names->count > 0 ? "delete the lines above this header" : NULL;
    }
    /* A name that is written with escapes would not be read back as itself. */
    Text written = {0};
    text_escape(&written, name, ESCAPE_PLAIN);
    const bool is_text = written.length <= strlen(name) && strcmp(name, "-") != 0;
    text_free(&written);
    sheet_add(names, &(Record){.label = name, .line = number}, NULL);
    return is_text ? NULL : NOT_TEXT;
}

/* `fault` is NULL, or what is wrong at `line`, which is 0 if the file cannot be read. */
static ExitStatus conclude(Sheet *sheet, const char *fault, uint64_t line) {
    const SheetRow *repeat = fault == NULL ? sheet_index(sheet) : NULL;
    if (sheet->is_incomplete) {
        return console_out_of_memory();
    }
    if (fault == NULL && repeat == NULL && sheet->count > 0) {
        return EXIT_DONE;
    }
    Text message = {0};
    if (repeat != NULL) {
        text_message(&message, sheet->file, repeat->line,
                     "the name is on an earlier line too; tell the two apart");
    } else {
        text_message(&message, sheet->file, fault != NULL ? line : 0,
                     fault != NULL ? fault : "no names here");
    }
    console_print(&message, stderr);
    return fault != NULL && line == 0 ? EXIT_FILE : EXIT_BAD_INPUT;
}

ExitStatus roster_read(Sheet *roster, const Options *options) {
    roster->file = options->typed[OPTION_NAMES];
    Text buffer = {0};
    if (text_room(&buffer, LINES_BUFFER_SIZE) == NULL) {
        return console_out_of_memory();
    }
    FILE *stream = strcmp(roster->file, "-") == 0 ? stdin : fopen(roster->file, "rb");
    Lines lines = lines_of_stream(stream, buffer.bytes, console_stop_flag());
    const char *fault = stream != NULL ? NULL : strerror(errno);
    LineStatus status = LINE_END;
    for (Slice line; fault == NULL && (status = lines_next(&lines, &line, true)) != LINE_END;) {
        fault = status == LINE_READ     ? add_name(roster, slice_trim(line), lines.number)
                : status == LINE_FAILED ? strerror(errno)
                                        : NOT_TEXT;
    }
    if (stream != NULL && stream != stdin) {
        fclose(stream);
    }
    text_free(&buffer);
    return conclude(roster, fault, lines.number);
}

ExitStatus sheet_read(Sheet *sheet, const Options *options) {
    sheet->file = options->typed[OPTION_AGAINST];
    const ReaderOptions reading = {.size = options->size, .stop = console_stop_flag()};
    Reader *reader = reader_new(&sheet->file, 1, &reading);
    sheet->is_incomplete = reader == NULL;
    GoalCache goals = {0};
    Record record = {0};
    Problem problem = {0};
    while (!sheet->is_incomplete && problem.error == NULL &&
           reader_next(reader, &record, true) != READ_END) {
        goal_resolve(&options->goal, &goals, &record, &problem);
        if (problem.error == NULL && record.label == NULL) {
            problem.error = "a sheet needs a label for each board";
        } else if (problem.error == NULL) {
            sheet_add(sheet, &record, problem.goal);
        }
    }
    const ExitStatus status = conclude(sheet, problem.error, record.line);
    reader_free(reader);
    return status;
}
