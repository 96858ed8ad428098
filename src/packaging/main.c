/* The build runs this as `describe KIND FILE`. It is not installed. */
#include "packaging/describe.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *name;
    void (*describe)(Text *out);
} KINDS[] = {{"man", describe_for_man},
             {"bash", describe_for_bash},
             {"zsh", describe_for_zsh},
             {"fish", describe_for_fish}};

static bool write_file(const char *path, const Text *text) {
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return false;
    }
    const bool written = fwrite(text->bytes, 1, text->length, file) == text->length;
    return fclose(file) == 0 && written;
}

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 3 && i < COUNT_OF(KINDS); i++) {
        if (strcmp(argv[1], KINDS[i].name) == 0) {
            Text text = {0};
            KINDS[i].describe(&text);
            const bool written = !text.failed && write_file(argv[2], &text);
            if (!written) {
                perror(argv[2]);
            }
            text_free(&text);
            return written ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    fputs("usage: describe man|bash|zsh|fish FILE\n", stderr);
    return EXIT_FAILURE;
}
