#include "input/text/words.h"

#include "base/error.h"
#include "base/names.h"

static const char *const WORDS[MEANS_NOTHING] = {
    [MEANS_OTHER] = ("time date source algo heuristic shortest expanded max reason message blank "
                     "inversions depth"),
    [MEANS_SIDE] = "rows columns cols width height",
    [MEANS_LENGTH] = "length",
    [MEANS_GOAL] = "goal end final target sg goalstate",
    [MEANS_NAME] = "label name",
    [MEANS_INDEX] = "id index no number case instance",
    [MEANS_START] = "start from initial s0 startstate initialstate",
    [MEANS_MOVES] = "moves path solution answer",
    [MEANS_BOARD] = "board",
    [MEANS_STATE] = "state tiles puzzle configuration",
    [MEANS_STUDENT] = "student",
    [MEANS_STATUS] = "status verdict"};

Meaning name_meaning(Slice name) {
    Meaning best = MEANS_NOTHING;
    char word[WORD_SIZE];
    size_t length = 0;
    for (char last = ' ', next = ' '; next != '\0'; last = next) {
        next = (char)(name.start < name.end ? slice_take(&name.start) : '\0');
        const bool is_part = is_letter(next) || (next == '0' && length == 1);
        if (!is_part || (to_lower(next) != next && to_lower(last) == last)) { /* goalState */
            word[length] = '\0';
            for (Meaning meaning = 0; meaning < best; meaning++) {
                best = word_is_among(word, WORDS[meaning]) ? meaning : best;
            }
            length = 0;
        }
        if (is_part && length + 1 < sizeof word) {
            word[length++] = to_lower(next);
        }
    }
    return best;
}

Meaning words_role(Span words) {
    for (const Token *word = words.first; word < words.end; word++) {
        const Meaning meaning = word->kind != TOKEN_TILE ? name_meaning(word->text) : MEANS_NOTHING;
        if (meaning == MEANS_START || meaning == MEANS_GOAL) {
            return meaning;
        }
    }
    return MEANS_NOTHING;
}

bool words_are_caption(Span words) {
    for (const Token *token = words.first; token < words.end; token++) {
        char word[WORD_SIZE];
        slice_fold(token->text, word, sizeof word);
        const Meaning meaning = name_meaning(token->text);
        if (meaning != MEANS_START && meaning != MEANS_GOAL && meaning != MEANS_BOARD &&
            meaning != MEANS_STATE && !word_is_among(word, "the is array np.array")) {
            return false;
        }
    }
    return true;
}

static bool check_not_near_goal(const char *word, EpError *error) {
    const size_t length = strlen(word);
    for (size_t i = 0; i < GOAL_COUNT && length >= strlen("order"); i++) {
        /* Every label comes here, so the dear test is kept for words of about the right length. */
        const bool may_be_near =
            length + 1 >= strlen(GOAL_NAMES[i]) && length <= strlen(GOAL_NAMES[i]) + 1;
        if ((may_be_near && name_distance(word, GOAL_NAMES[i]) <= 1) ||
            strstr(word, GOAL_NAMES[i]) != NULL || strstr(GOAL_NAMES[i], word) == GOAL_NAMES[i]) {
            return error_set(error,
                             "'%s' is nearly the goal '%s': mend it, or give --columns if it is a "
                             "label",
                             word, GOAL_NAMES[i]);
        }
    }
    return true;
}

bool mentions_read(Span words, Mentions *mentions, EpError *error) {
    *mentions = (Mentions){0};
    for (const Token *token = words.first; token < words.end; token++) {
        char word[WORD_SIZE];
        if (token->kind != TOKEN_WORD || word_fold(token->text, word) == 0) {
            continue;
        }
        const bool is_size = word_is_size(word);
        if (!is_size && !goal_find(word, &mentions->goal, NULL)) {
            if (!check_not_near_goal(word, error)) {
                return false;
            }
            continue;
        }
        const Token **mention = is_size ? &mentions->size_word : &mentions->goal_word;
        if (*mention != NULL) {
            return error_set(error, "the line names two %s: leave out one, or give --columns",
                             is_size ? "sizes" : "goals");
        }
        *mention = token;
        if (is_size && !size_parse(word, &mentions->size, error)) {
            return false;
        }
    }
    return true;
}
