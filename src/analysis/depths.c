#include "analysis/depths.h"

#include "base/error.h"
#include "base/number.h"

#include <string.h>

/* Reads up to a comma, a dash or the end, and leaves `*text` there. */
static bool read_depth(const char **text, uint64_t *depth) {
    char digits[16] = {0};
    *text += strspn(*text, " ");
    const size_t length = strcspn(*text, ",- ");
    if (length >= sizeof digits) {
        return false;
    }
    memcpy(digits, *text, length);
    *text += length;
    *text += strspn(*text, " ");
    return number_parse(digits, 0, DEPTH_END - 1, depth);
}

bool depths_parse(Depths *depths, const char *option, const char *text, EpError *error) {
    *depths = (Depths){0};
    for (const char *rest = text;; rest++) {
        uint64_t first = 0;
        bool good = read_depth(&rest, &first);
        uint64_t last = first;
        if (good && *rest == '-') {
            rest++;
            good = read_depth(&rest, &last);
        }
        if (!good || (*rest != ',' && *rest != '\0')) {
            return error_set(error,
                             "--%s takes numbers from 0 to %d, such as 14, 10,20 or 6-28, not "
                             "'%.60s'",
                             option, DEPTH_END - 1, text);
        }
        if (first > last) {
            return error_set(error, "--%s %u-%u runs backwards; write %u-%u", option,
                             (unsigned)first, (unsigned)last, (unsigned)last, (unsigned)first);
        }
        memset(depths->holds + first, true, (size_t)(last - first + 1));
        if (*rest == '\0') {
            return true;
        }
    }
}

unsigned depths_next(const Depths *depths, unsigned from) {
    while (from < DEPTH_END && !depths->holds[from]) {
        from++;
    }
    return from;
}
