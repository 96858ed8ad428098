/* Aligned tables, their bands, and their Markdown. */
#include "report/format/table.h"
#include "support/test.h"

static const char *const CELLS[2][5] = {{"\xE5\x85\xAB\xC3\xA9", "1", "22", "333", "4"},
                                        {"a|\033", "55555", "6", "7", "8"}};

static void expect_table(Format format, unsigned width, bool grouped, const char *expected) {
    const char *one = grouped ? "one" : NULL;
    const char *two = grouped ? "a long title" : NULL;
    const TableColumn columns[] = {{"key", .left = true},
                                   {"a", .group = one},
                                   {"b", .group = one},
                                   {"c", .group = two},
                                   {"d", .group = two}};
    Table table = {.key_count = 1};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        table_add_column(&table, columns[i]);
        table_add_cell(&table, CELLS[0][i]);
        table_add_marked_cell(&table, CELLS[1][i], INK_PLAIN, i == 1 ? '*' : 0);
    }
    Text text = {0};
    text_table(&text, &(Style){.format = format, .width = width}, &table);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

static void columns_line_up_and_marks_hang(void **state) {
    (void)state;
    expect_table(FORMAT_TEXT, 31, true,
                 "        one -----  a long title\n"
                 "key         a   b          c  d\n"
                 "\xE5\x85\xAB\xC3\xA9         1  22        333  4\n"
                 "a|\\x1b  55555*  6          7  8\n");
}

static void a_wide_table_goes_on_in_bands(void **state) {
    (void)state;
    expect_table(FORMAT_TEXT, 30, true,
                 "        one -----\n"
                 "key         a   b\n"
                 "\xE5\x85\xAB\xC3\xA9         1  22\n"
                 "a|\\x1b  55555*  6\n"
                 "\n"
                 "        a long title\n"
                 "key             c  d\n"
                 "\xE5\x85\xAB\xC3\xA9           333  4\n"
                 "a|\\x1b          7  8\n");
}

static void columns_in_no_group_are_parted_anywhere(void **state) {
    (void)state;
    expect_table(FORMAT_TEXT, 16, false,
                 "key         a\n\xE5\x85\xAB\xC3\xA9         1\na|\\x1b  55555*\n\n"
                 "key      b    c\n\xE5\x85\xAB\xC3\xA9     22  333\na|\\x1b   6    7\n\n"
                 "key     d\n\xE5\x85\xAB\xC3\xA9     4\na|\\x1b  8\n");
}

static void markdown_is_one_table_of_plain_text(void **state) {
    (void)state;
    expect_table(FORMAT_MARKDOWN, 20, true,
                 "| key | one a | one b | a long title c | a long title d |\n"
                 "|:--|--:|--:|--:|--:|\n"
                 "| \xE5\x85\xAB\xC3\xA9 | 1 | 22 | 333 | 4 |\n"
                 "| a\\|\\\\x1b | 55555\\* | 6 | 7 | 8 |\n\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(columns_line_up_and_marks_hang),
        cmocka_unit_test(a_wide_table_goes_on_in_bands),
        cmocka_unit_test(columns_in_no_group_are_parted_anywhere),
        cmocka_unit_test(markdown_is_one_table_of_plain_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
