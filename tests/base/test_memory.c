#include "base/memory.h"
#include "base/platform/platform.h"
#include "support/test.h"

static void growth_keeps_the_contents_and_zeroes_the_rest(void **state) {
    (void)state;
    Budget budget;
    budget_init(&budget, NULL, 0);
    Block block = {0};
    while (block.size < (size_t)3 * PLATFORM_PAGE) {
        const size_t before = block.size;
        assert_true(block_grow(&block, &budget, before + 1));
        assert_int_equal(atomic_load(&budget.used), block.size);
        uint8_t *bytes = block.data;
        size_t wrong = 0;
        for (size_t i = 0; i < block.size; i++) {
            wrong += bytes[i] != (i < before ? (uint8_t)(i % 251 + 1) : 0);
            bytes[i] = (uint8_t)(i % 251 + 1);
        }
        assert_int_equal(wrong, 0);
    }
    block_free(&block, &budget);
    assert_true(block.data == NULL && block.size == 0 && atomic_load(&budget.used) == 0);
}

static void a_refusal_changes_nothing(void **state) {
    (void)state;
    Budget whole;
    Budget part;
    budget_init(&whole, NULL, 1000);
    budget_init(&part, &whole, 600);
    Block first = {0};
    Block second = {0};
    assert_true(block_reserve(&first, &whole, 500) && block_reserve(&second, &part, 400));
    const void *data = second.data;
    assert_true(budget_allows(&part, 100) && !budget_allows(&part, 101));
    assert_false(block_reserve(&second, &part, 501)); /* past the parent's limit */
    block_free(&first, &whole);
    assert_false(block_grow(&second, &part, 601)); /* past its own */
    assert_false(block_grow(&second, &part, SIZE_MAX));
    assert_true(second.data == data && second.size == 400);
    assert_true(atomic_load(&part.used) == 400 && atomic_load(&whole.used) == 400);
    assert_true(block_grow(&second, &part, 600)); /* with no room to spare */
    block_free(&second, &part);
    assert_true(atomic_load(&part.used) == 0 && atomic_load(&whole.used) == 0);
}

static void an_arena_notes_a_refusal_and_frees_all_at_once(void **state) {
    (void)state;
    Budget budget;
    budget_init(&budget, NULL, 1000);
    Arena arena = {.budget = &budget};
    assert_non_null(arena_array(&arena, 100, 4));
    assert_true(block_reserve(arena_block(&arena), &budget, 500) && !arena.was_refused);
    assert_null(arena_array(&arena, 101, 1));
    assert_non_null(arena_array(&arena, 100, 1));
    assert_true(arena.was_refused && atomic_load(&budget.used) == 1000);
    arena_free(&arena);
    assert_int_equal(atomic_load(&budget.used), 0);
}

static void growing_by_one_item_seldom_moves_the_block(void **state) {
    (void)state;
    Budget budget;
    budget_init(&budget, NULL, 0);
    Block block = {0};
    unsigned growths = 0;
    for (size_t size = 1; size < 1000000; size++) {
        growths += size > block.size;
        assert_true(block_grow(&block, &budget, size));
    }
    assert_in_range(growths, 1, 40);
    block_free(&block, &budget);
}

static void the_default_limit_is_half_the_machine_at_most(void **state) {
    (void)state;
    Budget budget;
    budget_init(&budget, NULL, 0);
    assert_in_range(budget_limit(&budget), 1, UINT64_C(4) << 30);
    assert_true(budget_limit(&budget) <= platform_memory() / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(growth_keeps_the_contents_and_zeroes_the_rest),
        cmocka_unit_test(a_refusal_changes_nothing),
        cmocka_unit_test(an_arena_notes_a_refusal_and_frees_all_at_once),
        cmocka_unit_test(growing_by_one_item_seldom_moves_the_block),
        cmocka_unit_test(the_default_limit_is_half_the_machine_at_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
