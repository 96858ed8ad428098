#include "base/names.h"

#include "base/error.h"
#include "base/number.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 32 };

const char *name_in_list(const void *list, size_t index) {
    return ((const char *const *)list)[index];
}

static bool same_letter(char first, char second) {
    return tolower((unsigned char)first) == tolower((unsigned char)second);
}

bool names_equal(const char *first, const char *second) {
    for (; same_letter(*first, *second); first++, second++) {
        if (*first == '\0') {
            return true;
        }
    }
    return false;
}

void names_append(char *list, size_t capacity, const char *separator, const char *name) {
    const size_t used = strlen(list);
    snprintf(list + used, capacity - used, "%s%s", used > 0 ? separator : "", name);
}

size_t name_distance(const char *typed, const char *name) {
    const size_t rows = lesser(strlen(typed), LONGEST_NAME);
    const size_t columns = lesser(strlen(name), LONGEST_NAME);
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t change = same_letter(typed[i - 1], name[j - 1]) ? 0 : 1;
            cost[i][j] =
                lesser(cost[i - 1][j - 1] + change, lesser(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(typed[i - 1], name[j - 2]) &&
                same_letter(typed[i - 2], name[j - 1])) {
                cost[i][j] = lesser(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

static bool begins_with(const char *text, const char *start) {
    for (; *start != '\0'; text++, start++) {
        if (!same_letter(*text, *start)) {
            return false;
        }
    }
    return true;
}

const char *name_nearest(const char *typed, NameAt *name_at, const void *table) {
    const size_t length = strlen(typed);
    if (length > LONGEST_NAME) {
        return NULL;
    }
    const char *nearest = NULL;
    size_t least = length / 3 + 2;
    for (size_t i = 0; name_at(table, i) != NULL; i++) {
        const char *name = name_at(table, i);
        const bool shares_start = length > 2 && strlen(name) > 2 &&
                                  (begins_with(name, typed) || begins_with(typed, name));
        const size_t distance = lesser(name_distance(typed, name), shares_start ? 2 : least);
        if (distance < least && distance < length) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

bool name_find(const char *typed, NameAt *name_at, const void *table, const char *what,
               size_t *index, EpError *error) {
    for (size_t i = 0; name_at(table, i) != NULL; i++) {
        if (names_equal(typed, name_at(table, i))) {
            *index = i;
            return true;
        }
    }
    if (error == NULL) {
        return false;
    }
    const char *nearest = name_nearest(typed, name_at, table);
    if (nearest != NULL) {
        return error_set(error, "unknown %s '%.40s'; did you mean '%s'?", what, typed, nearest);
    }
    error_set(error, "unknown %s '%.40s'; choose from", what, typed);
    for (size_t i = 0; name_at(table, i) != NULL; i++) {
        names_append(error->message, sizeof error->message, i == 0 ? " " : ", ", name_at(table, i));
    }
    return false;
}

static const char *first_name_at(const void *names_at, size_t index) {
    return (*(NamesAt *const *)names_at)(index).name;
}

size_t names_find(const char *typed, NamesAt *names_at, const char *what, EpError *error) {
    size_t index = 0;
    for (; names_at(index).name != NULL; index++) {
        if (names_at(index).alias != NULL && names_equal(typed, names_at(index).alias)) {
            return index;
        }
    }
    name_find(typed, first_name_at, &names_at, what, &index, error);
    return index;
}
