#include "report/format/paragraph.h"

void text_paragraph(Text *text, const Style *style, Ink ink, const char *format, ...) {
    Text words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&words, format, arguments);
    va_end(arguments);
    if (ink != INK_PLAIN) {
        text_ink(text, style, ink);
    }
    text_wrap(text, text_string(&words), 0, style->width);
    if (ink != INK_PLAIN) {
        text_ink(text, style, INK_PLAIN);
    }
    text->failed |= words.failed;
    text_free(&words);
}
