#include "input/text/words.h"

#include "base/error.h"

static const char *const WORDS[MEANS_NOTHING] = {
    [MEANS_OTHER] = ("time date size source algo heuristic shortest expanded generated stored max "
                     "ms memory reason message inversions row"),
    [MEANS_SIDE] = "rows columns cols width height",
    [MEANS_LENGTH] = "length depth",
    [MEANS_GOAL] = "goal end final target sg",
    [MEANS_NAME] = "label name",
    [MEANS_INDEX] = "id index no number case instance",
    [MEANS_START] = "start from initial s0",
    [MEANS_MOVES] = "moves path solution answer",
    [MEANS_BOARD] = "board",
    [MEANS_STATE] = "state tiles puzzle configuration position",
    [MEANS_STUDENT] = "student",
    [MEANS_STATUS] = "status verdict"};

static Meaning word_meaning(char *word) {
    static const char *const ENDINGS[] = {"state", "board", "name", "id"};
    for (Meaning meaning = 0; meaning < MEANS_NOTHING; meaning++) {
        if (word_is_among(word, WORDS[meaning])) {
            return meaning;
        }
    }
    /* Two words run together, as in "goalstate". */
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        char *ending = strstr(word, ENDINGS[i]);
        if (ending != NULL && ending > word && strcmp(ending, ENDINGS[i]) == 0) {
            const Meaning second = word_meaning(ending);
            *ending = '\0';
            const Meaning first = word_meaning(word);
            return first < second || first == MEANS_NOTHING ? first : second;
        }
    }
    return MEANS_NOTHING;
}

Meaning name_meaning(Slice name, bool *is_exact) {
    Meaning best = MEANS_NOTHING;
    char word[WORD_SIZE];
    size_t length = 0;
    *is_exact = true;
    for (char last = ' ', next = ' '; next != '\0'; last = next) {
        next = (char)(name.start < name.end ? slice_take(&name.start) : '\0');
        const bool is_part = is_letter(next) || (next == '0' && length == 1);
        const bool begins_word = to_lower(next) != next && to_lower(last) == last; /* goalState */
        if ((!is_part || begins_word) && length > 0) {
            word[length] = '\0';
            const Meaning meaning = word_meaning(word);
            best = meaning < best ? meaning : best;
            *is_exact = *is_exact && meaning != MEANS_NOTHING;
            length = 0;
        }
        if (is_part && length + 1 < sizeof word) {
            word[length++] = to_lower(next);
        }
    }
    *is_exact = *is_exact && best != MEANS_NOTHING;
    return best;
}

BoardRole label_role(Span label, Span *rest) {
    *rest = label;
    bool is_plainly_label = label.end->gap == GAP_COLON;
    while (label.end > label.first) {
        const Token *token = --label.end;
        char word[WORD_SIZE];
        bool is_exact = false;
        word_fold(token->text, word);
        const Meaning meaning = name_meaning(token->text, &is_exact);
        if (meaning == MEANS_START || meaning == MEANS_GOAL) {
            const bool could_be_name = !is_exact || word_is_among(word, "end final");
            if (could_be_name && !is_plainly_label) {
                break;
            }
            label.end -= label.end > label.first && token_is(label.end - 1, "the");
            rest->end = could_be_name ? token + 1 : label.end;
            return meaning == MEANS_START ? ROLE_START : ROLE_GOAL;
        }
        if (meaning != MEANS_BOARD && meaning != MEANS_STATE && token->kind > TOKEN_EMPTY &&
            !word_is_among(word, "is array np.array")) {
            break;
        }
        is_plainly_label |= token->kind == TOKEN_WORD || token->gap == GAP_COLON;
    }
    return ROLE_NONE;
}

BoardRole first_role(Span words) {
    BoardRole role = ROLE_NONE;
    for (const Token *word = words.first; word < words.end && role == ROLE_NONE; word++) {
        Span rest;
        role = word->kind == TOKEN_WORD ? label_role((Span){word, word + 1}, &rest) : ROLE_NONE;
    }
    return role;
}

bool may_put_goal_first(Span heading) {
    const Token *second = heading.first + 1;
    const bool has_start_second =
        second < heading.end && first_role((Span){second, second + 1}) == ROLE_START;
    return first_role(heading) == ROLE_GOAL ||
           (has_start_second &&
            (second + 1 == heading.end || token_is(heading.first, "end final")));
}

/* Whether one letter added, dropped, changed or swapped makes `word` into `name`. */
static bool is_one_slip_from(const char *word, const char *name) {
    for (; *word == *name && *word != '\0'; word++) {
        name++;
    }
    if (*word == '\0' || *name == '\0') {
        return strlen(word) + strlen(name) <= 2; /* "order" too */
    }
    const bool is_swap = word[0] == name[1] && word[1] == name[0];
    return strcmp(word + 1, name + 1) == 0 || strcmp(word + 1, name) == 0 ||
           strcmp(word, name + 1) == 0 || (is_swap && strcmp(word + 2, name + 2) == 0);
}

static bool add_goal(Mentions *mentions, const Token *token, const char *word, EpError *error) {
    NamedGoal goal = GOAL_SPIRAL;
    if (goal_find(word, &goal, NULL)) {
        const bool agrees = mentions->goal_word == NULL || mentions->goal == goal;
        mentions->goal_word = token;
        mentions->goal = goal;
        return agrees || error_set(error, "the line names two goals; leave out one of them");
    }
    for (size_t i = 0; i < GOAL_COUNT && strlen(word) >= strlen("order"); i++) {
        if (is_one_slip_from(word, GOAL_NAMES[i]) || strstr(word, GOAL_NAMES[i]) != NULL) {
            return error_set(error,
                             "'%s' is nearly the goal '%s': mend it, or give --columns if it is a "
                             "label",
                             word, GOAL_NAMES[i]);
        }
    }
    return true;
}

bool mentions_add(Mentions *mentions, Span words, EpError *error) {
    for (const Token *token = words.first; token < words.end; token++) {
        if (token->kind != TOKEN_WORD) {
            continue;
        }
        char word[WORD_SIZE];
        size_t length = word_fold(token->text, word);
        if (strcmp(word, "blank") == 0 && token + 1 < words.end) {
            length = word_fold(span_text((Span){token, token + 2}), word);
        }
        word[length - (word[length - 1] == '.')] = '\0';
        if (!word_is_size(word)) {
            if (!add_goal(mentions, token, word, error)) {
                return false;
            }
            continue;
        }
        const Size earlier = mentions->size;
        if (!size_parse(word, &mentions->size, error)) {
            return false;
        }
        if (earlier.rows != 0 && memcmp(&earlier, &mentions->size, sizeof earlier) != 0) {
            return error_set(error, "the line names two sizes; leave out one of them");
        }
        mentions->size_word = token;
    }
    return true;
}
