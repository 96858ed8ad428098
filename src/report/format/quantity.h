/* Numbers as people read them. A Figure is returned by value, so `figure_count(n).text` can be an
 * argument of a call; it lasts until the end of that statement. */
#ifndef REPORT_FORMAT_QUANTITY_H
#define REPORT_FORMAT_QUANTITY_H

#include <stdint.h>

typedef struct {
    char text[32];
} Figure;

Figure figure_count(uint64_t count);   /* 181,440 */
Figure figure_rough(double count);     /* 950, 12 k, 3.4 M */
Figure figure_seconds(double seconds); /* 4.2 us, 0.020 ms, 45 ms, 1.3 s */
Figure figure_bytes(uint64_t bytes);   /* 512 B, 1.2 MiB */

/* The ending of a regular noun: "" for one, else "s". */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
