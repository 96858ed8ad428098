/* Numbers as people read them. */
#ifndef REPORT_FORMAT_QUANTITY_H
#define REPORT_FORMAT_QUANTITY_H

#include "report/format/text.h"

ShortText format_count(uint64_t count);                    /* 181,440 */
ShortText format_plural(uint64_t count, const char *noun); /* 1 board, 1,024 boards */
ShortText format_rough(double count);                      /* 950, 12 k, 3.4 M */
ShortText format_seconds(double seconds);                  /* 4.2 us, 0.020 ms, 45 ms, 1.3 s */
ShortText format_bytes(uint64_t bytes);                    /* 512 B, 1.2 MiB */

#endif
