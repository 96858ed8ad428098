#include "input/words.h"

#include "base/compiler.h"
#include "base/names.h"
#include "puzzle/puzzle.h"

enum { MOST_LISTED = 12, LISTED_SIZE = 16 };

/* These two mean nothing alone. A count of moves is a length. */
enum { MEANS_COUNT = MEANS_NOTHING + 1, MEANS_FILLER, KINDS };

/* Padded with zeroes, so that a word is compared in one step. */
static const char WORDS[KINDS][MOST_LISTED + 1][LISTED_SIZE] = {
    [MEANS_OTHER] = {"time", "date", "cost", "depth", "max", "blank", "frontier", "shortest",
                     "optimal", "min", "heuristic", "inversions"},
    [MEANS_LENGTH] = {"length"},
    [MEANS_ROWS] = {"rows", "height"},
    [MEANS_COLUMNS] = {"cols", "columns", "width"},
    [MEANS_SIZE] = {"size"},
    [MEANS_GOAL] = {"goal", "end", "final", "target", "sg", "goalstate", "目标"},
    [MEANS_NAME] = {"label", "name"},
    [MEANS_INDEX] = {"id", "index", "no", "number", "case", "instance"},
    [MEANS_START] = {"start", "from", "initial", "s0", "startstate", "initialstate", "初始"},
    [MEANS_MOVES] = {"moves", "path", "solution", "answer"},
    [MEANS_BOARD] = {"board"},
    [MEANS_STATE] = {"state", "tiles", "puzzle", "configuration", "状态"},
    [MEANS_STUDENT] = {"student"},
    [MEANS_STATUS] = {"status", "verdict"},
    [MEANS_COUNT] = {"num", "count", "total"},
    [MEANS_FILLER] = {"the", "is", "of", "to"}};

/* Passes the next word, and writes it in lower case. "goalState" has two. Chinese has no spaces,
 * and each listed word of it is six bytes. Returns false at the end. */
static bool take_word(Slice *text, char word[LISTED_SIZE]) {
    size_t length = 0;
    memset(word, 0, LISTED_SIZE);
    char last = ' ';
    for (const char *after = text->start; after < text->end; text->start = after) {
        const char next = slice_take(&after);
        const bool is_foreign = after > text->start + 1 && next == FOREIGN_LETTER;
        if (is_foreign && length == 0 && slice_length(*text) >= 6 && after == text->start + 3) {
            memcpy(word, text->start, 6);
            text->start += slice_length(*text) > 6 && (uint8_t)text->start[6] >> 6 == 2 ? 3 : 6;
            return true;
        }
        const bool is_part = is_letter(next) || is_digit(next);
        const bool begins_word = (to_lower(next) != next && to_lower(last) == last) ||
                                 (is_digit(next) && !is_digit(last) && length > 1);
        if (length > 0 && (!is_part || begins_word)) {
            break;
        }
        if (is_part && length < LISTED_SIZE) {
            word[length++] = to_lower(next);
        }
        last = next;
    }
    return length > 0;
}

static unsigned kind_of_word(const char word[LISTED_SIZE]) {
    for (unsigned kind = 0; kind < KINDS && !is_digit(word[0]); kind++) {
        for (size_t i = 0; WORDS[kind][i][0] != '\0'; i++) {
            if (WORDS[kind][i][0] == word[0] && memcmp(WORDS[kind][i], word, LISTED_SIZE) == 0) {
                return kind;
            }
        }
    }
    return MEANS_NOTHING;
}

Name name_read(Slice text) {
    if (slice_equals(slice_trim(text), "to")) {
        return (Name){MEANS_GOAL, true};
    }
    unsigned kinds = 0;
    bool counts = false;
    bool leads = false;
    for (char word[LISTED_SIZE]; take_word(&text, word);) {
        const unsigned kind = kind_of_word(word);
        kinds |= 1U << kind;
        leads |= kind == MEANS_FILLER && strcmp(word, "to") == 0;
        counts |= kind == MEANS_COUNT || (kind == MEANS_INDEX && word[0] == 'n');
    }
    kinds |= counts && (kinds & 1U << MEANS_MOVES) != 0 ? 1U << MEANS_LENGTH : 0;
    /* "Path to goal" and "start to goal" lead to the goal, and are not it. */
    if (leads && (kinds & 1U << MEANS_GOAL) != 0) {
        kinds = (kinds & ~(1U << MEANS_GOAL | 1U << MEANS_START)) |
                ((kinds & 1U << MEANS_MOVES) == 0 ? 1U << MEANS_OTHER : 0);
    }
    const Meaning meaning = (Meaning)lowest_bit(kinds | 1U << MEANS_NOTHING);
    const bool is_exact = meaning != MEANS_NOTHING && (kinds & 1U << MEANS_NOTHING) == 0;
    return (Name){meaning == MEANS_LENGTH && !is_exact ? MEANS_SOME_LENGTH : meaning, is_exact};
}

/* In lower case, without the marks around it. Returns where it begins. */
static const char *bare_word(Slice text, char word[WORD_SIZE]) {
    static const char MARKS[] = " \t\"',;}";
    slice_fold(text, word, WORD_SIZE);
    for (size_t length = strlen(word); length > 0 && strchr(MARKS, word[length - 1]) != NULL;) {
        word[--length] = '\0';
    }
    return word + strspn(word, MARKS);
}

bool goal_name_read(Slice text, NamedGoal *goal, EpError *error) {
    char word[WORD_SIZE];
    /* Nearly all that comes here is a label or moves, which its ends show. */
    const bool may_be_name = slice_length(text) >= strlen("snail") && !is_digit(text.end[-1]) &&
                             move_of_letter(*text.start) == MOVE_NONE;
    return (error != NULL || may_be_name) && goal_find(bare_word(text, word), goal, error);
}

bool is_near_goal_name(Slice text) {
    char folded[WORD_SIZE];
    const char *word = bare_word(text, folded);
    const size_t length = strlen(word);
    for (const char *const *name = GOAL_NAMES; *name != NULL && length >= strlen("order"); name++) {
        /* The distance is dear, so it is found only for words with one odd letter at most. */
        const char *odd = word + strspn(word, *name);
        const bool may_be_near = *odd == '\0' || odd[1 + strspn(odd + 1, *name)] == '\0';
        if (may_be_near && (strncmp(*name, word, length) == 0 || name_distance(word, *name) <= 1)) {
            return true;
        }
    }
    return goal_name_read(text, &(NamedGoal){0}, NULL);
}
