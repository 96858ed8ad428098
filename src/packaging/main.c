/* The build runs this as `describe KIND FILE`. It is not installed. */
#include "packaging/describe.h"

#include "base/names.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    static const char *const KINDS[] = {"man", "bash", "zsh", "fish", NULL};
    static void (*const WRITERS[])(FILE *) = {describe_for_man, describe_for_bash, describe_for_zsh,
                                              describe_for_fish};
    size_t kind = 0;
    if (argc != 3 || !name_find(argv[1], KINDS, "kind", &kind, NULL)) {
        fputs("usage: describe man|bash|zsh|fish FILE\n", stderr);
        return EXIT_FAILURE;
    }
    FILE *file = fopen(argv[2], "wb");
    if (file != NULL) {
        WRITERS[kind](file);
    }
    if (file == NULL || ferror(file) || fclose(file) != 0) {
        perror(argv[2]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
