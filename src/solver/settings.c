#include "solver/settings.h"

#include "base/error.h"
#include "base/names.h"
#include "base/number.h"
#include "heuristic/expression/expression.h"

#include <ctype.h>
#include <string.h>

const char *const GOAL_TEST_NAMES[] = {"expand", "generate", NULL};
const char *const PRUNE_NAMES[] = {"visited", "closed", "path", "parent", "none", "moves", NULL};
const char *const TIE_BREAK_NAMES[] = {"deep", "fifo", "lifo", "board", NULL};
const char *const SETTING_NAMES[] = {
    "algo",        "heuristic", "weight",   "width",      "sideways", "restarts",
    "temperature", "cooling",   "order",    "goal-test",  "prune",    "tie-break",
    "max-depth",   "max-nodes", "max-time", "max-memory", "seed",     NULL,
};

/* Where a setting is kept in a plan, and how its value is read. */
typedef struct {
    size_t offset;
    size_t size;
    bool (*read_number)(const char *text, uint64_t least, uint64_t most, uint64_t *number);
    uint64_t least;
    uint64_t most;
    const char *expected;
    const char *const *choices; /* for an enum, in place of a number */
} SettingRule;

/* NOLINTNEXTLINE(bugprone-sizeof-*) */
#define MEMBER(name) .offset = offsetof(Plan, name), .size = sizeof((Plan){0}.name)

static const SettingRule RULES[SETTING_COUNT] = {
    [SETTING_ALGO] = {MEMBER(algorithm)},
    [SETTING_HEURISTIC] = {MEMBER(heuristic)},
    [SETTING_WEIGHT] = {MEMBER(weight), number_parse_millionths, MILLION, UINT64_C(1000) * MILLION,
                        "a decimal from 1 to 1000, of up to 6 places"},
    [SETTING_WIDTH] = {MEMBER(width), number_parse, 1, MAX_WIDTH, "a whole number from 1 to 10^8"},
    [SETTING_SIDEWAYS] = {MEMBER(sideways), number_parse, 0, MILLION,
                          "a whole number from 0 to 10^6"},
    [SETTING_RESTARTS] = {MEMBER(restarts), number_parse, 0, MILLION,
                          "a whole number from 0 to 10^6"},
    [SETTING_TEMPERATURE] = {MEMBER(temperature), number_parse_millionths, MILLION / 50,
                             UINT64_C(1000) * MILLION, "a decimal from 0.02 to 1000"},
    [SETTING_COOLING] = {MEMBER(cooling), number_parse_millionths, 1, MILLION - 1,
                         "a decimal from 0.000001 to 0.999999"},
    [SETTING_ORDER] = {MEMBER(order), .expected = "the letters U, D, L and R once each"},
    [SETTING_GOAL_TEST] = {MEMBER(goal_test), .choices = GOAL_TEST_NAMES},
    [SETTING_PRUNE] = {MEMBER(prune), .choices = PRUNE_NAMES},
    [SETTING_TIE_BREAK] = {MEMBER(tie_break), .choices = TIE_BREAK_NAMES},
    [SETTING_MAX_DEPTH] = {MEMBER(max_depth), number_parse, 0, NO_DEPTH_LIMIT - 1,
                           "a whole number of moves from 0 to 4294967294"},
    [SETTING_MAX_NODES] = {MEMBER(max_nodes), number_parse, 0, UINT64_C(1000000000000000000),
                           "a whole number from 0 to 10^18"},
    [SETTING_MAX_TIME] = {MEMBER(max_seconds), number_parse_millionths, 1,
                          UINT64_C(1000000000) * MILLION,
                          "seconds from 0.000001 to 10^9, such as 10 or 0.5, or none"},
    [SETTING_MAX_MEMORY] = {MEMBER(max_memory), number_parse_bytes, 1024, UINT64_MAX,
                            "a size of at least 1K, such as 512M or 2G"},
    [SETTING_SEED] = {MEMBER(seed), number_parse, 0, UINT64_MAX, "a whole number below 2^64"},
};

Plan plan_default(void) {
    return plan_for(&AUTO);
}

bool setting_find(const char *name, Setting *setting, EpError *error) {
    size_t index = SETTING_HEURISTIC;
    if (!names_equal(name, "h") && !name_find(name, SETTING_NAMES, "option", &index, error)) {
        return false;
    }
    *setting = (Setting)index;
    return true;
}

static bool parse_order(const char *value, Move order[MOVE_COUNT]) {
    if (strlen(value) != MOVE_COUNT) {
        return false;
    }
    unsigned seen = 0;
    for (unsigned i = 0; i < MOVE_COUNT; i++) {
        order[i] = move_of_letter((char)toupper((unsigned char)value[i]));
        seen |= 1U << order[i];
    }
    return seen == (1U << MOVE_COUNT) - 1;
}

/* The member is an unsigned integer, or an enum, of 32 or 64 bits. */
static void store_number(Plan *plan, const SettingRule *rule, uint64_t number) {
    const uint32_t narrow = (uint32_t)number;
    memcpy((char *)plan + rule->offset,
           rule->size == sizeof narrow ? (const void *)&narrow : &number, rule->size);
}

/* May leave `plan` half changed. */
static bool parse_setting(Plan *plan, Setting setting, const char *value, EpError *error) {
    const SettingRule *rule = &RULES[setting];
    uint64_t number = 0;
    size_t index = 0;
    bool valid =
        rule->read_number != NULL && rule->read_number(value, rule->least, rule->most, &number);
    switch (setting) {
    case SETTING_ALGO:
        return (plan->algorithm = algorithm_find(value, error)) != NULL;
    case SETTING_HEURISTIC:
        return (plan->heuristic = heuristic_find(value, error)) != NULL;
    case SETTING_GOAL_TEST:
    case SETTING_PRUNE:
    case SETTING_TIE_BREAK:
        valid = name_find(value, rule->choices, "value", &index, error);
        store_number(plan, rule, index);
        return valid;
    case SETTING_ORDER:
        valid = parse_order(value, plan->order);
        break;
    case SETTING_MAX_TIME:
        plan->max_seconds = valid ? (double)number / MILLION : NO_TIME_LIMIT;
        valid |= names_equal(value, "none");
        break;
    default:
        store_number(plan, rule,
                     setting == SETTING_MAX_MEMORY ? lesser(number, SIZE_MAX / 2) : number);
    }
    return valid || error_set(error, "expected %s, not '%.40s'", rule->expected, value);
}

bool plan_set(Plan *plan, Setting setting, const char *value, EpError *error) {
    Plan changed = *plan;
    EpError cause;
    if (!parse_setting(&changed, setting, value, &cause)) {
        return error_set(error, "--%s: %s", SETTING_NAMES[setting], cause.message);
    }
    changed.given |= SETTING_BIT(setting);
    *plan = changed;
    return true;
}

static void restore_defaults(Plan *plan, Settings settings) {
    const Plan defaults = plan_default();
    for (; settings != 0; settings &= settings - 1) {
        const SettingRule *rule = &RULES[lowest_bit(settings)];
        memcpy((char *)plan + rule->offset, (const char *)&defaults + rule->offset, rule->size);
    }
}

void plan_clear(Plan *plan, Setting setting) {
    restore_defaults(plan, SETTING_BIT(setting));
    plan->given &= ~SETTING_BIT(setting);
}

void plan_use_heuristic(Plan *plan, const Heuristic *heuristic) {
    plan->heuristic = heuristic;
    plan->given |= SETTING_BIT(SETTING_HEURISTIC);
}

bool plan_set_heuristic(Plan *plan, const char *value, Heuristic **custom, EpError *error) {
    const Heuristic *named = heuristic_find(value, NULL);
    EpError cause;
    if (named == NULL && (*custom = expression_new(value, &cause)) == NULL) {
        return error_set(error, "--heuristic: %s", cause.message);
    }
    plan_use_heuristic(plan, named != NULL ? named : *custom);
    return true;
}

Settings plan_settle(Plan *plan) {
    if (plan->algorithm->automatic &&
        (plan->given & (SETTING_BIT(SETTING_HEURISTIC) | SETTING_BIT(SETTING_WEIGHT))) != 0) {
        plan->algorithm = &ASTAR;
    }
    const Algorithm *algorithm = plan->algorithm;
    Settings applying = algorithm->settings | SETTING_BIT(SETTING_ALGO);
    if (plan->prune == PRUNE_MOVES && !algorithm->prunes_moves) {
        applying &= ~SETTING_BIT(SETTING_PRUNE);
    }
    /* The order and the limits stay, for searches that are run beside this one. */
    restore_defaults(plan, (SETTING_BIT(SETTING_COUNT) - 1) & ~applying & ~SEARCH_SETTINGS);
    if ((applying & plan->given & SETTING_BIT(SETTING_PRUNE)) == 0) {
        plan->prune = algorithm->prune;
    }
    return plan->given & ~applying;
}
