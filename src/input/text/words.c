#include "input/text/words.h"

#include "base/error.h"
#include "base/names.h"

enum { MOST_LISTED = 13, LISTED_SIZE = 16 };

/* Padded with zeroes, so that a word is compared in one step. */
static const char WORDS[MEANS_NOTHING][MOST_LISTED + 1][LISTED_SIZE] = {
    [MEANS_OTHER] = {"time", "date", "source", "algo", "heuristic", "shortest", "expanded", "max",
                     "reason", "message", "blank", "inversions", "depth"},
    [MEANS_SIDE] = {"rows", "columns", "cols", "width", "height"},
    [MEANS_LENGTH] = {"length"},
    [MEANS_GOAL] = {"goal", "end", "final", "target", "sg", "goalstate"},
    [MEANS_NAME] = {"label", "name"},
    [MEANS_INDEX] = {"id", "index", "no", "number", "case", "instance"},
    [MEANS_START] = {"start", "from", "initial", "s0", "startstate", "initialstate"},
    [MEANS_MOVES] = {"moves", "path", "solution", "answer"},
    [MEANS_BOARD] = {"board"},
    [MEANS_STATE] = {"state", "tiles", "puzzle", "configuration"},
    [MEANS_STUDENT] = {"student"},
    [MEANS_STATUS] = {"status", "verdict"}};

Meaning name_meaning(Slice name) {
    Meaning best = MEANS_NOTHING;
    char word[2 * LISTED_SIZE];
    size_t length = 0;
    for (char last = ' ', next = ' '; next != '\0'; last = next) {
        next = (char)(name.start < name.end ? slice_take(&name.start) : '\0');
        const bool is_part = is_letter(next) || (next == '0' && length == 1);
        if (!is_part || (to_lower(next) != next && to_lower(last) == last)) { /* goalState */
            memset(word + length, 0, LISTED_SIZE);
            for (Meaning meaning = 0; length > 1 && meaning < best; meaning++) {
                for (size_t i = 0; WORDS[meaning][i][0] != '\0'; i++) {
                    best = memcmp(WORDS[meaning][i], word, LISTED_SIZE) == 0 ? meaning : best;
                }
            }
            length = 0;
        }
        if (is_part && length < LISTED_SIZE) {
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
    for (const char *const *name = GOAL_NAMES; *name != NULL && length >= strlen("order"); name++) {
        /* Every label comes here, so the dear test is kept for words with one odd
         * letter at most. */
        const char *odd = word + strspn(word, *name);
        const bool may_be_near = *odd == '\0' || odd[1 + strspn(odd + 1, *name)] == '\0';
        if (strstr(word, *name) != NULL || (may_be_near && (strncmp(*name, word, length) == 0 ||
                                                            name_distance(word, *name) <= 1))) {
            return error_set(error,
                             "'%s' is nearly the goal '%s': mend it, or give --columns if it is a "
                             "label",
                             word, *name);
        }
    }
    return true;
}

Mentions mentions_read(Span words, EpError *error) {
    Mentions mentions = {0};
    for (const Token *token = words.first; token < words.end && !mentions.is_bad; token++) {
        if (token->kind != TOKEN_WORD) {
            continue;
        }
        char word[WORD_SIZE];
        word_fold(token->text, word);
        const bool is_size = word_is_size(word);
        const Token **mention = is_size ? &mentions.size_word : &mentions.goal_word;
        if (!is_size && !goal_find(word, &mentions.goal, NULL)) {
            mentions.is_bad = !check_not_near_goal(word, error);
        } else if (*mention != NULL) {
            mentions.is_bad =
                !error_set(error, "the line names two %s: leave out one, or give --columns",
                           is_size ? "sizes" : "goals");
        } else {
            *mention = token;
            mentions.is_bad = is_size && !size_parse(word, &mentions.size, error);
        }
    }
    mentions.has_any = mentions.is_bad || mentions.goal_word != NULL || mentions.size_word != NULL;
    return mentions;
}
