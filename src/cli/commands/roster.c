#include "cli/commands/roster.h"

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
static const char *add_name(Labels *names, Slice line, Text *written) {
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
    written->length = 0;
    text_escape(written, name, ESCAPE_PLAIN);
    if (written->length > strlen(name) || strcmp(name, "-") == 0) {
        return NOT_TEXT;
    }
    const uint32_t count = names->count;
    const uint32_t number = labels_add(names, name);
    written->failed |= number == NO_LABEL;
    return number < count ? "the name is on an earlier line too; tell the two apart" : NULL;
}

ExitStatus roster_read(const char *file, Labels *names) {
    Text written = {0};
    Text buffer = {0};
    if (text_room(&buffer, LINES_BUFFER_SIZE) == NULL) {
        return console_out_of_memory();
    }
    FILE *stream = strcmp(file, "-") == 0 ? stdin : fopen(file, "rb");
    Lines lines = lines_of_stream(stream, buffer.bytes, console_stop_flag());
    LineStatus status = stream != NULL ? LINE_READ : LINE_FAILED;
    const char *fault = NULL;
    for (Slice line; status == LINE_READ && fault == NULL &&
                     (status = lines_next(&lines, &line, true)) < LINE_FAILED;) {
        fault = status == LINE_READ ? add_name(names, slice_trim(line), &written) : NOT_TEXT;
    }
    if (fault != NULL) {
        console_say("%s:%llu: %s", file, (unsigned long long)lines.number, fault);
    } else if (status == LINE_FAILED || names->count == 0) {
        console_say("%s: %s", file,
                    status == LINE_FAILED ? strerror(errno) : "no names; write one a line");
    }
    if (stream != NULL && stream != stdin) {
        fclose(stream);
    }
    const ExitStatus outcome = written.failed                       ? console_out_of_memory()
                               : status == LINE_FAILED              ? EXIT_FILE
                               : fault != NULL || names->count == 0 ? EXIT_BAD_INPUT
                                                                    : EXIT_DONE;
    text_free(&written);
    text_free(&buffer);
    return outcome;
}
