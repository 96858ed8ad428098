#include "input/text/size.h"

#include "base/error.h"
#include "base/number.h"
#include "input/text/slice.h"

bool size_parse(const char *text, Size *size, EpError *error) {
    char word[16];
    slice_fold(slice_of(text), word, sizeof word);
    char *cross = strpbrk(word, "x*,");
    if (cross != NULL) {
        *cross = '\0';
    }
    uint64_t rows = 0;
    uint64_t columns = 0;
    if (number_parse(word, EP_MIN_SIDE, EP_MAX_SIDE, &rows) &&
        number_parse(cross != NULL ? cross + 1 : word, EP_MIN_SIDE, EP_MAX_SIDE, &columns)) {
        *size = (Size){(uint8_t)rows, (uint8_t)columns};
        return true;
    }
    return error_set(error,
                     "'%.*s' is not a size: give ROWSxCOLUMNS, each from %d to %d, as in 3x4",
                     slice_shown(slice_of(text)), text, EP_MIN_SIDE, EP_MAX_SIDE);
}

Size size_of_list(size_t count, Size known) {
    uint8_t side = 3;
    while (side < EP_MAX_SIDE && (size_t)side * side < count) {
        side++;
    }
    const Size square = (size_t)side * side == count ? (Size){side, side} : (Size){0};
    return count == size_cells(known) ? known : square;
}
