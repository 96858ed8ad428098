#include "report/format/quantity.h"
#include "report/format/text.h"
#include "support/test.h"

static void expect(Text *text, const char *expected) {
    assert_string_equal(text_string(text), expected);
    text_free(text);
}

static void expect_escaped(const char *string, Escape escape, const char *expected) {
    Text text = {0};
    text_escape(&text, string, escape);
    expect(&text, expected);
}

static void formatting_fits_at_every_length(void **state) {
    (void)state;
    Text text = {0};
    for (int width = 1; width < 1100; width++) {
        text_format(&text, "%*d", width, 7);
        assert_int_equal(text.length, width);
        assert_int_equal(strlen(text_string(&text)), width);
        assert_int_equal(text.bytes[width - 1], '7');
        text_free(&text);
    }
}

static void numbers_keep_every_digit(void **state) {
    (void)state;
    static const uint64_t NUMBERS[] = {0, 9, 10, 99, 100, 101, 1000, 99999, UINT64_MAX};
    Text text = {0};
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++) {
        text_number(&text, NUMBERS[i]);
        text_char(&text, ' ');
    }
    text_end_line(&text);
    expect(&text, "0 9 10 99 100 101 1000 99999 18446744073709551615\n");
}

static void an_impossible_size_is_remembered(void **state) {
    (void)state;
    Text text = {0};
    text_put(&text, "kept");
    assert_null(text_room(&text, SIZE_MAX - 2));
    assert_true(text.failed);
    expect(&text, "");
}

static void controls_and_broken_utf8_become_text(void **state) {
    (void)state;
    expect_escaped("a\033[2Jb\t\n\177", ESCAPE_PLAIN, "a\\x1b[2Jb\\x09\\x0a\\x7f");
    expect_escaped("é上😀", ESCAPE_PLAIN, "é上😀");
    expect_escaped("\xc2\x9b", ESCAPE_PLAIN, "\\xc2\\x9b");                   /* a C1 control */
    expect_escaped("\xc0\xaf", ESCAPE_PLAIN, "\\xc0\\xaf");                   /* overlong */
    expect_escaped("\xed\xa0\x80", ESCAPE_PLAIN, "\\xed\\xa0\\x80");          /* a surrogate */
    expect_escaped("\xf4\x90\x80\x80", ESCAPE_PLAIN, "\\xf4\\x90\\x80\\x80"); /* out of range */
    expect_escaped("\xe4\xb8", ESCAPE_PLAIN, "\\xe4\\xb8");                   /* cut short */
    const char right_to_left[] = {'\xe2', '\x80', '\xae', '\0'};
    expect_escaped(right_to_left, ESCAPE_PLAIN, "\\xe2\\x80\\xae");
}

static void each_form_escapes_its_own_syntax(void **state) {
    (void)state;
    const char *hostile = "\"\\<&|\xff\n";
    expect_escaped(hostile, ESCAPE_CSV, "\"\"\\<&|\\xff\\x0a");
    expect_escaped(hostile, ESCAPE_JSON, "\\\"\\\\<&|\\ufffd\\u000a");
    expect_escaped(hostile, ESCAPE_XML, "&#34;\\&#60;&#38;|\\xff\\x0a");
    expect_escaped(hostile, ESCAPE_DOT, "\\\"\\\\<&#38;|\\\\xff\\\\x0a");
    expect_escaped(hostile, ESCAPE_MARKDOWN, "\"\\\\\\<\\&\\|\\\\xff\\\\x0a");
}

static void quantities_round_into_the_next_unit(void **state) {
    (void)state;
    assert_string_equal(format_count(999).text, "999");
    assert_string_equal(format_count(181440).text, "181,440");
    assert_string_equal(format_count(UINT64_MAX).text, "18,446,744,073,709,551,615");
    assert_string_equal(format_count(1002003).text, "1,002,003");
    assert_string_equal(format_plural(1, "board").text, "1 board");
    assert_string_equal(format_plural(1000, "board").text, "1,000 boards");
    assert_string_equal(format_rough(950).text, "950");
    assert_string_equal(format_rough(999900).text, "1.0 M");
    assert_string_equal(format_bytes(512).text, "512 B");
    assert_string_equal(format_bytes(1258291).text, "1.2 MiB");
    assert_string_equal(format_seconds(0.000004).text, "4.0 us");
    assert_string_equal(format_seconds(0.00002).text, "0.020 ms");
    assert_string_equal(format_seconds(0.045).text, "45 ms");
    assert_string_equal(format_seconds(0.9999).text, "1.0 s");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formatting_fits_at_every_length),
        cmocka_unit_test(numbers_keep_every_digit),
        cmocka_unit_test(an_impossible_size_is_remembered),
        cmocka_unit_test(controls_and_broken_utf8_become_text),
        cmocka_unit_test(each_form_escapes_its_own_syntax),
        cmocka_unit_test(quantities_round_into_the_next_unit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
