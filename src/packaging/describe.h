/* The command line, described for man and for the shells from the tables that define it. */
#ifndef PACKAGING_DESCRIBE_H
#define PACKAGING_DESCRIBE_H

#include "report/format/text.h"

void describe_for_man(Text *out);
void describe_for_bash(Text *out);
void describe_for_zsh(Text *out);
void describe_for_fish(Text *out);

#endif
