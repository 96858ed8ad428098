/* The command line, described for man and for the shells from the tables that define it. */
#ifndef PACKAGING_DESCRIBE_H
#define PACKAGING_DESCRIBE_H

#include <stdio.h>

void describe_for_man(FILE *out);
void describe_for_bash(FILE *out);
void describe_for_zsh(FILE *out);
void describe_for_fish(FILE *out);

#endif
