#include "report/format/style.h"

const char *const FORMAT_NAMES[] = {"text", "tsv", "csv", "json", "markdown", "svg", "dot", NULL};
const char *const NOTATION_NAMES[] = {"blank", "tile", "numbers", "boards", NULL};

void text_ink(Text *text, const Style *style, Ink ink) {
    static const char CODES[][8] = {
        [INK_PLAIN] = "\033[0m",  [INK_BOLD] = "\033[1m",  [INK_FAINT] = "\033[2m",
        [INK_MARK] = "\033[1;7m", [INK_GOOD] = "\033[32m", [INK_WARN] = "\033[33m",
        [INK_BAD] = "\033[31m",
    };
    if (style->color) {
        text_put(text, CODES[ink]);
    }
}

void text_paint(Text *text, const Style *style, Ink ink, const char *string) {
    text_ink(text, style, ink);
    text_put(text, string);
    text_ink(text, style, INK_PLAIN);
}
