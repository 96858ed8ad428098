/* The text of an expression, parsed. */
#ifndef HEURISTIC_EXPRESSION_FORMULA_H
#define HEURISTIC_EXPRESSION_FORMULA_H

#include "heuristic/heuristics.h"

enum { LONGEST_FORMULA = 255, DEEPEST_BRACKETS = 16 };

typedef enum { OP_NUMBER, OP_TERM, OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_MAX, OP_MIN } Operator;

/* The right operand is the operation just before. */
typedef struct {
    Operator op;
    unsigned left; /* an earlier operation; or which term */
    double number;
} Operation;

/* The last operation gives the value. Each takes at least one character of the text. */
typedef struct {
    Operation operations[LONGEST_FORMULA];
    unsigned count;
    const Heuristic *terms[HEURISTIC_COUNT]; /* those that it names, each once */
    unsigned term_count;
} Formula;

/* `formula` starts as all zeroes. */
bool formula_parse(Formula *formula, const char *text, EpError *error);

#endif
