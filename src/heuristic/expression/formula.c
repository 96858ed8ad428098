/* Recursive descent over this grammar:
 *
 *   sum     = product, { ("+" | "-"), product }
 *   product = factor, { "*", factor }
 *   factor  = number | name | "(", sum, ")" | ("max" | "min"), "(", sum, { ",", sum }, ")" */
#include "heuristic/expression/formula.h"

#include "base/error.h"
#include "base/names.h"
#include "base/number.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Formula *formula;
    const char *rest;
    unsigned depth;
    EpError *error;
} Parser;

static bool parse_sum(Parser *parser);

static char peek(Parser *parser) {
    parser->rest += strspn(parser->rest, " \t");
    return *parser->rest;
}

static bool take(Parser *parser, char sign) {
    const bool is_next = peek(parser) == sign;
    parser->rest += is_next;
    return is_next;
}

static bool expected(Parser *parser, const char *what) {
    return peek(parser) == '\0'
               ? error_set(parser->error, "expected %s at the end", what)
               : error_set(parser->error, "expected %s at '%.40s'", what, parser->rest);
}

static bool add(Parser *parser, Operation operation) {
    parser->formula->operations[parser->formula->count++] = operation;
    return true;
}

/* Joins what was last parsed to the operand that follows. */
static bool join(Parser *parser, Operator op, bool (*parse_operand)(Parser *)) {
    const unsigned left = parser->formula->count - 1;
    return parse_operand(parser) && add(parser, (Operation){.op = op, .left = left});
}

/* What follows "(". Only max and min, as `op`, may have several operands. */
static bool parse_brackets(Parser *parser, const Operator *op) {
    if (++parser->depth > DEEPEST_BRACKETS) {
        return error_set(parser->error, "brackets nest more than %d deep", DEEPEST_BRACKETS);
    }
    bool good = parse_sum(parser);
    while (good && op != NULL && take(parser, ',')) {
        good = join(parser, *op, parse_sum);
    }
    parser->depth--;
    return good && (take(parser, ')') || expected(parser, "+, -, * or ')'"));
}

static bool parse_number(Parser *parser, char *word) {
    word[strspn(word, "0123456789.")] = '\0';
    uint64_t millionths = 0;
    if (!number_parse_millionths(word, 0, (uint64_t)MILLION * MILLION, &millionths)) {
        return expected(parser, "a decimal up to 1000000, of up to 6 places,");
    }
    parser->rest += strlen(word);
    return add(parser, (Operation){.op = OP_NUMBER, .number = (double)millionths / MILLION});
}

/* A hyphen is part of a name or else a minus, so the longest name that fits is taken. */
static bool parse_name(Parser *parser, char *word) {
    const Heuristic *term = heuristic_find(word, parser->error);
    for (char *hyphen = NULL; term == NULL && (hyphen = strrchr(word, '-')) != NULL;) {
        *hyphen = '\0';
        term = heuristic_find(word, NULL);
    }
    if (term == NULL) {
        return false;
    }
    parser->rest += strlen(word);
    Formula *formula = parser->formula;
    unsigned index = 0;
    while (index < formula->term_count && formula->terms[index] != term) {
        index++;
    }
    formula->term_count += index == formula->term_count;
    formula->terms[index] = term;
    return add(parser, (Operation){.op = OP_TERM, .left = index});
}

static bool parse_factor(Parser *parser) {
    if (take(parser, '(')) {
        return parse_brackets(parser, NULL);
    }
    char word[LONGEST_FORMULA + 1] = {0};
    memcpy(word, parser->rest, strcspn(parser->rest, " \t+*/(),"));
    if (isdigit((unsigned char)word[0]) || word[0] == '.') {
        return parse_number(parser, word);
    }
    const Operator op = names_equal(word, "max") ? OP_MAX : OP_MIN;
    if (op == OP_MAX || names_equal(word, "min")) {
        parser->rest += strlen(word);
        return take(parser, '(') ? parse_brackets(parser, &op) : expected(parser, "'('");
    }
    return isalpha((unsigned char)word[0]) ? parse_name(parser, word)
                                           : expected(parser, "a heuristic or a number from 0 up");
}

static bool parse_product(Parser *parser) {
    bool good = parse_factor(parser);
    while (good && take(parser, '*')) {
        good = join(parser, OP_MULTIPLY, parse_factor);
    }
    return good;
}

static bool parse_sum(Parser *parser) {
    bool good = parse_product(parser);
    while (good && (peek(parser) == '+' || peek(parser) == '-')) {
        good = join(parser, *parser->rest++ == '+' ? OP_ADD : OP_SUBTRACT, parse_product);
    }
    return good;
}

bool formula_parse(Formula *formula, const char *text, EpError *error) {
    if (strlen(text) > LONGEST_FORMULA) {
        return error_set(error, "an expression has up to %d characters", LONGEST_FORMULA);
    }
    Parser parser = {.formula = formula, .rest = text, .error = error};
    const bool good =
        parse_sum(&parser) && (peek(&parser) == '\0' || expected(&parser, "+, - or *"));
    if (!good && isalpha((unsigned char)text[0]) && strpbrk(text, "+*/(),") == NULL) {
        /* Words alone, such as "misplaced-tiles", are more likely one name than a subtraction. */
        heuristic_find(text, error);
    }
    return good;
}
