/* Numbers and names, as users type them in options. */
#include "base/compiler.h"
#include "base/names.h"
#include "base/number.h"
#include "support/program.h"
#include "support/test.h"

#include <string.h>

static void no_reader_takes_what_is_not_a_plain_number(void **state) {
    (void)state;
    static const char *const BAD[] = {"",     " 1",  "1 ",  "-1", "+1",   "1e3",
                                      "0x10", "nan", "inf", ".",  "1,5",  "1.2.3",
                                      "K",    "1KK", "1iB", "1x", "\xff", "18446744073709551616"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        uint64_t value = 7;
        assert_false(number_parse(BAD[i], 0, UINT64_MAX, &value));
        assert_false(number_parse_millionths(BAD[i], 0, INT64_MAX, &value));
        assert_false(number_parse_bytes(BAD[i], 0, UINT64_MAX, &value));
        assert_int_equal(value, 7);
    }
}

static void ranges_include_both_ends(void **state) {
    (void)state;
    uint64_t value = 0;
    assert_true(number_parse("18446744073709551615", 0, UINT64_MAX, &value) && value == UINT64_MAX);
    assert_true(number_parse("005", 5, 5, &value) && value == 5);
    assert_false(number_parse("4", 5, 6, &value) || number_parse("7", 5, 6, &value));
    assert_false(number_parse("5.0", 5, 6, &value));
    assert_true(number_parse_millionths("2", 0, 2000000, &value) && value == 2000000);
    assert_false(number_parse_millionths("2.000001", 0, 2000000, &value));
    assert_false(number_parse_millionths("18446744073710", 0, 2000000, &value));
}

static void decimals_and_sizes_are_exact(void **state) {
    (void)state;
    uint64_t value = 0;
    assert_true(number_parse_millionths("1.1", 0, INT64_MAX, &value) && value == 1100000);
    assert_true(number_parse_millionths(".000001", 0, INT64_MAX, &value) && value == 1);
    assert_true(number_parse_millionths("0.50000000", 0, INT64_MAX, &value) && value == 500000);
    assert_false(number_parse_millionths("0.0000001", 0, INT64_MAX, &value));
    assert_true(number_parse_bytes("4096", 0, UINT64_MAX, &value) && value == 4096);
    assert_true(number_parse_bytes("1.5k", 0, UINT64_MAX, &value) && value == 1536);
    assert_true(number_parse_bytes("512MB", 0, UINT64_MAX, &value) && value == 512 << 20);
    assert_true(number_parse_bytes("2GiB", 0, UINT64_MAX, &value) && value == UINT64_C(2) << 30);
    assert_true(number_parse_bytes("0.5T", 0, UINT64_MAX, &value) && value == UINT64_C(1) << 39);
    assert_false(number_parse_bytes("16777216T", 0, UINT64_MAX, &value));
    assert_false(number_parse_bytes("2Gi", 0, UINT64_MAX, &value));
    assert_false(number_parse_bytes("2iB", 0, UINT64_MAX, &value));
    assert_false(number_parse_bytes("2GiBB", 0, UINT64_MAX, &value));
}

static const char *const NAMES[] = {"manhattan", "misplaced", "linear-conflict", "zero", NULL};

static void a_mistyped_name_gets_the_nearest(void **state) {
    (void)state;
    assert_string_equal(name_nearest("manhatan", NAMES), "manhattan");
    assert_string_equal(name_nearest("ZREO", NAMES), "zero");
    assert_string_equal(name_nearest("linear", NAMES), "linear-conflict");
    assert_null(name_nearest("", NAMES));
    assert_null(name_nearest("banana", NAMES));
}

static void an_unknown_name_is_refused_with_a_mend(void **state) {
    (void)state;
    size_t index = 0;
    EpError error;
    assert_true(name_find("Zero", NAMES, "heuristic", &index, &error) && index == 3);
    assert_false(name_find("zer", NAMES, "heuristic", &index, NULL));
    assert_false(name_find("zer", NAMES, "heuristic", &index, &error));
    assert_contains(error.message, "did you mean 'zero'");
    char huge[4 * EP_MESSAGE_SIZE] = {0};
    memset(huge, 'x', sizeof huge - 1);
    assert_false(name_find(huge, NAMES, "heuristic", &index, &error));
    assert_contains(error.message, "manhattan, misplaced, linear-conflict, zero");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_reader_takes_what_is_not_a_plain_number),
        cmocka_unit_test(ranges_include_both_ends),
        cmocka_unit_test(decimals_and_sizes_are_exact),
        cmocka_unit_test(a_mistyped_name_gets_the_nearest),
        cmocka_unit_test(an_unknown_name_is_refused_with_a_mend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
