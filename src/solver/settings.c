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

enum { MAX_WEIGHT = 1000, MAX_SECONDS = 1000000000, LEAST_MEMORY = 1024 };

enum { MAX_TRIES = MILLION, MAX_TEMPERATURE = 1000 };

Plan plan_default(void) {
    return plan_for(&AUTO);
}

bool setting_find(const char *name, Setting *setting, EpError *error) {
    size_t index = SETTING_HEURISTIC;
    if (!names_equal(name, "h") &&
        !name_find(name, name_in_list, SETTING_NAMES, "option", &index, error)) {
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

static bool refuse(EpError *error, const char *expected, const char *value) {
    return error_set(error, "expected %s, not '%.40s'", expected, value);
}

static bool parse_local_setting(Plan *plan, Setting setting, const char *value, EpError *error) {
    uint64_t number = 0;
    bool valid = false;
    switch (setting) {
    case SETTING_SEED:
        return number_parse(value, 0, UINT64_MAX, &plan->seed) ||
               refuse(error, "a whole number below 2^64", value);
    case SETTING_TEMPERATURE:
        valid = number_parse_millionths(value, MILLION / 50, (uint64_t)MAX_TEMPERATURE * MILLION,
                                        &number);
        plan->temperature = (uint32_t)number;
        return valid || refuse(error, "a decimal from 0.02 to 1000", value);
    case SETTING_COOLING:
        valid = number_parse_millionths(value, 1, MILLION - 1, &number);
        plan->cooling = (uint32_t)number;
        return valid || refuse(error, "a decimal from 0.000001 to 0.999999", value);
    default:
        valid = number_parse(value, 0, MAX_TRIES, &number);
        *(setting == SETTING_SIDEWAYS ? &plan->sideways : &plan->restarts) = (uint32_t)number;
        return valid || refuse(error, "a whole number from 0 to 10^6", value);
    }
}

/* May leave `plan` half changed. */
static bool parse_setting(Plan *plan, Setting setting, const char *value, EpError *error) {
    uint64_t number = 0;
    size_t index = 0;
    bool valid = false;
    switch (setting) {
    case SETTING_ALGO:
        plan->algorithm = algorithm_find(value, error);
        return plan->algorithm != NULL;
    case SETTING_HEURISTIC:
        plan->heuristic = heuristic_find(value, error);
        return plan->heuristic != NULL;
    case SETTING_WEIGHT:
        valid = number_parse_millionths(value, MILLION, (uint64_t)MAX_WEIGHT * MILLION, &number);
        plan->weight = (uint32_t)number;
        return valid || refuse(error, "a decimal from 1 to 1000, of up to 6 places", value);
    case SETTING_WIDTH:
        valid = number_parse(value, 1, MAX_WIDTH, &number);
        plan->width = (uint32_t)number;
        return valid || refuse(error, "a whole number from 1 to 10^8", value);
    case SETTING_ORDER:
        return parse_order(value, plan->order) ||
               refuse(error, "the letters U, D, L and R once each", value);
    case SETTING_GOAL_TEST:
        valid = name_find(value, name_in_list, GOAL_TEST_NAMES, "value", &index, error);
        plan->goal_test = (GoalTest)index;
        return valid;
    case SETTING_PRUNE:
        valid = name_find(value, name_in_list, PRUNE_NAMES, "value", &index, error);
        plan->prune = (Prune)index;
        return valid;
    case SETTING_TIE_BREAK:
        valid = name_find(value, name_in_list, TIE_BREAK_NAMES, "value", &index, error);
        plan->tie_break = (TieBreak)index;
        return valid;
    case SETTING_MAX_DEPTH:
        valid = number_parse(value, 0, NO_DEPTH_LIMIT - 1, &number);
        plan->max_depth = (uint32_t)number;
        return valid || refuse(error, "a whole number of moves from 0 to 4294967294", value);
    case SETTING_MAX_NODES:
        return number_parse(value, 0, UINT64_C(1000000000000000000), &plan->max_nodes) ||
               refuse(error, "a whole number from 0 to 10^18", value);
    case SETTING_MAX_TIME:
        if (names_equal(value, "none")) {
            plan->max_seconds = NO_TIME_LIMIT;
            return true;
        }
        valid = number_parse_millionths(value, 1, (uint64_t)MAX_SECONDS * MILLION, &number);
        plan->max_seconds = (double)number / MILLION;
        return valid ||
               refuse(error, "seconds from 0.000001 to 10^9, such as 10 or 0.5, or none", value);
    case SETTING_MAX_MEMORY:
        valid = number_parse_bytes(value, &number) && number >= LEAST_MEMORY;
        plan->max_memory = (size_t)(number < SIZE_MAX / 2 ? number : SIZE_MAX / 2);
        return valid || refuse(error, "a size of at least 1K, such as 512M or 2G", value);
    default:
        return parse_local_setting(plan, setting, value, error);
    }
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

void plan_clear(Plan *plan, Setting setting) {
#define MEMBER(name) offsetof(Plan, name), sizeof plan->name /* NOLINT(bugprone-sizeof-*) */
    /* An offset and a size for each, in the order of Setting. */
    static const size_t MEMBERS[] = {MEMBER(algorithm),   MEMBER(heuristic), MEMBER(weight),
                                     MEMBER(width),       MEMBER(sideways),  MEMBER(restarts),
                                     MEMBER(temperature), MEMBER(cooling),   MEMBER(order),
                                     MEMBER(goal_test),   MEMBER(prune),     MEMBER(tie_break),
                                     MEMBER(max_depth),   MEMBER(max_nodes), MEMBER(max_seconds),
                                     MEMBER(max_memory),  MEMBER(seed)};
    _Static_assert(COUNT_OF(MEMBERS) / 2 == SETTING_COUNT, "a member for each setting");
    const Plan defaults = plan_default();
    const size_t *member = &MEMBERS[2 * (size_t)setting];
    memcpy((char *)plan + member[0], (const char *)&defaults + member[0], member[1]);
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
    const Plan defaults = plan_default();
    if ((applying & plan->given & SETTING_BIT(SETTING_PRUNE)) == 0) {
        plan->prune = algorithm->prune;
    }
    if (!algorithm_takes(algorithm, SETTING_HEURISTIC)) {
        plan->heuristic = defaults.heuristic;
    }
    if (!algorithm_takes(algorithm, SETTING_WEIGHT)) {
        plan->weight = defaults.weight;
    }
    if (!algorithm_takes(algorithm, SETTING_WIDTH)) {
        plan->width = defaults.width;
    }
    if (!algorithm_takes(algorithm, SETTING_GOAL_TEST)) {
        plan->goal_test = defaults.goal_test;
    }
    if (!algorithm_takes(algorithm, SETTING_TIE_BREAK)) {
        plan->tie_break = defaults.tie_break;
    }
    return plan->given & ~applying;
}
