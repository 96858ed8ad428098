/* Simulated annealing.
 *
 * Idea: draw a child at random. Move to it if its h is no greater, and otherwise with probability
 * e^(-rise / T). The temperature T falls with every draw, so the search first wanders and then
 * only descends.
 * Guarantee: none. It is stuck when T has fallen to 0.01.
 * Cost: one expansion a move. The path holds every move, and is usually very long.
 *
 * Fixed point keeps the path the same on every platform. */
#include "base/number.h"
#include "search/local/current.h"

/* Temperatures are in billionths, and probabilities in units of 2^-32. */
enum { DEGREE = 1000 * MILLION, FROZEN = DEGREE / 100, SQUARINGS = 16, NEGLIGIBLE = 23 };
#define CERTAIN (UINT64_C(1) << 32)

/* e^-x is (1 - x / n)^n for a large n, here 2^SQUARINGS. Past e^-NEGLIGIBLE it rounds to 0. */
static uint64_t chance_to_climb(uint64_t rise, uint64_t temperature) {
    if (rise * DEGREE > NEGLIGIBLE * temperature) {
        return 0;
    }
    uint64_t chance = CERTAIN - rise * DEGREE * (CERTAIN >> SQUARINGS) / temperature;
    for (unsigned i = 0; i < SQUARINGS; i++) {
        chance = chance * chance / CERTAIN;
    }
    return chance;
}

static bool accepts(int rise, uint64_t temperature, Random *random) {
    return rise <= 0 ||
           random_next(random) % CERTAIN < chance_to_climb((uint64_t)rise, temperature);
}

static void anneal_run(Search *search) {
    Random random = local_random(search);
    uint64_t temperature = (uint64_t)search->plan->temperature * (DEGREE / MILLION);
    Current current = {.children = 0};
    stack_start(search, search->start);
    while (local_next(search, &current)) {
        for (bool moved = false; !moved && temperature > FROZEN;) {
            const unsigned child = random_below(&random, current.children);
            moved = accepts(current.rise[child], temperature, &random);
            if (moved) {
                local_move(search, &current, child);
            }
            temperature = temperature * search->plan->cooling / MILLION;
        }
    }
    local_give_up(search, &current);
}

const Algorithm ANNEAL = {
    .name = "anneal",
    .alias = "simulated-annealing",
    .title = "simulated annealing",
    .summary = "simulated annealing: random moves, ever less often uphill",
    .legend = "Each step draws children at random until one is accepted. The colder it gets, the "
              "less often that one has a greater h.",
    .guarantee = GUARANTEE_NONE,
    .searches = true,
    .frontier = FRONTIER_STACK,
    .ignores_g = true,
    .settings = LOCAL_SETTINGS | SETTING_BIT(SETTING_TEMPERATURE) | SETTING_BIT(SETTING_COOLING),
    .prune = PRUNE_NONE,
    .run = anneal_run,
};
