#include "report/format/paragraph.h"
#include "support/test.h"

static const Style NARROW = {.format = FORMAT_TEXT, .width = 12, .color = true};

static void expect(Text *text, const char *expected) {
    assert_string_equal(text_string(text), expected);
    text_free(text);
}

static void wrapping_keeps_an_option_with_its_value(void **state) {
    (void)state;
    Text text = {0};
    text_put(&text, "> ");
    text_wrap(&text, "one two --goal ordered or averyveryverylongword end", 2, 18);
    expect(&text, "> one two\n  --goal ordered\n  or\n  averyveryverylongword\n  end\n");
}

static void only_what_follows_the_beginning_is_wrapped(void **state) {
    (void)state;
    Text text = {0};
    text_put(&text, "this line is left alone\n");
    const Paragraph paragraph = paragraph_begin(&text, &NARROW, INK_BOLD);
    text_put(&text, "one two three\nfour ");
    text_number(&text, 5);
    paragraph_end(paragraph);
    expect(&text, "this line is left alone\n\033[1mone two\nthree\nfour 5\n\033[0m");
}

static void an_item_goes_below_a_label_that_leaves_no_gap(void **state) {
    (void)state;
    Text text = {0};
    text_item(&text, &NARROW, "abc", 5, "one two six");
    text_item(&text, &NARROW, "abcd", 5, "one");
    expect(&text, "abc  one two\n     six\nabcd\n     one\n");
}

static void a_line_keeps_its_columns_and_ink_takes_no_room(void **state) {
    (void)state;
    Text text = {0};
    text_paint(&text, &NARROW, INK_BOLD, "a    b  cdef");
    text_end_wrapped(&text, &NARROW, 2);
    text_put(&text, "a    b  cdefg hi jklmnop");
    text_end_wrapped(&text, &NARROW, 2);
    text_put(&text, "a bcdefghijklmnop");
    text_end_wrapped(&text, &NARROW, 2);
    expect(&text, "\033[1ma    b  cdef\033[0m\na    b\n  cdefg hi\n  jklmnop\na bcdefghijklmnop\n");
}

static void markdown_is_escaped_and_not_wrapped(void **state) {
    (void)state;
    const Style style = {.format = FORMAT_MARKDOWN, .width = 5};
    Text text = {0};
    text_paragraph(&text, &style, INK_BOLD, "A* and %s", "IDA*");
    text_paragraph(&text, &style, INK_PLAIN, "one two\nthree\n");
    expect(&text, "### A\\* and IDA\\*\n\none two\n\nthree\n\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrapping_keeps_an_option_with_its_value),
        cmocka_unit_test(only_what_follows_the_beginning_is_wrapped),
        cmocka_unit_test(an_item_goes_below_a_label_that_leaves_no_gap),
        cmocka_unit_test(a_line_keeps_its_columns_and_ink_takes_no_room),
        cmocka_unit_test(markdown_is_escaped_and_not_wrapped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
