#include "report/format/svg.h"

#include "report/format/escape.h"

static void put_pixels(Text *text, double value) {
    const uint64_t tenths = (uint64_t)((value < 0 ? -value : value) * 10 + 0.5);
    text_add(text, "-", value < 0 && tenths > 0);
    text_number(text, tenths / 10);
    if (tenths % 10 != 0) {
        text_char(text, '.');
        text_number(text, tenths % 10);
    }
}

static void put_attribute(Text *text, const char *name, double value) {
    text_char(text, ' ');
    text_put(text, name);
    text_put(text, "='");
    put_pixels(text, value);
    text_char(text, '\'');
}

static void end_tag(Text *text, const char *attributes, const char *end) {
    text_add(text, " ", attributes[0] != '\0');
    text_put(text, attributes);
    text_put(text, end);
}

static void put_pair(Text *text, double x, double y) {
    put_pixels(text, x);
    text_char(text, ' ');
    put_pixels(text, y);
}

void svg_open(Text *text, double width, double height, const char *title) {
    text_put(text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                   "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    put_attribute(text, "width", width);
    put_attribute(text, "height", height);
    text_put(text, " viewBox='0 0 ");
    put_pair(text, width, height);
    text_put(text, "' font-family='Helvetica, Arial, sans-serif'");
    put_attribute(text, "font-size", SVG_FONT_SIZE);
    text_put(text, ">\n<title>");
    text_escape(text, title, ESCAPE_XML);
    text_put(text, "</title>\n");
    svg_rect(text, 0, 0, width, height, "fill='white'");
}

void svg_close(Text *text) {
    text_put(text, "</svg>\n");
}

void svg_open_group(Text *text, double x, double y, const char *attributes) {
    text_put(text, "<g transform='translate(");
    put_pair(text, x, y);
    text_put(text, ")'");
    end_tag(text, attributes, ">\n");
}

void svg_close_group(Text *text) {
    text_put(text, "</g>\n");
}

void svg_line(Text *text, double x1, double y1, double x2, double y2, const char *attributes) {
    text_put(text, "<line");
    put_attribute(text, "x1", x1);
    put_attribute(text, "y1", y1);
    put_attribute(text, "x2", x2);
    put_attribute(text, "y2", y2);
    end_tag(text, attributes, "/>\n");
}

void svg_rect(Text *text, double x, double y, double width, double height, const char *attributes) {
    text_put(text, "<rect");
    put_attribute(text, "x", x);
    put_attribute(text, "y", y);
    put_attribute(text, "width", width);
    put_attribute(text, "height", height);
    end_tag(text, attributes, "/>\n");
}

void svg_text(Text *text, double x, double y, const char *attributes, const char *string) {
    text_put(text, "<text");
    put_attribute(text, "x", x);
    put_attribute(text, "y", y);
    end_tag(text, attributes, ">");
    text_escape(text, string, ESCAPE_XML);
    text_put(text, "</text>\n");
}

/* In ems. A character beyond ASCII has two bytes or more, which together allow for a wide one. */
static double byte_width(char byte) {
    if (strchr(" ,.:;'()/|-fijlrtI", byte) != NULL) {
        return 0.38;
    }
    if (strchr("#%+=<>@mwMW", byte) != NULL) {
        return 0.92;
    }
    return byte >= 'A' && byte <= 'Z' ? 0.74 : 0.64;
}

double svg_text_width(const char *string, double font_size) {
    double ems = 0;
    for (; *string != '\0'; string++) {
        ems += byte_width(*string);
    }
    return ems * font_size;
}
