/* The order in which a large round of IDA* takes its subtrees. */
#ifndef SOLVER_AUTO_SUBTREE_ORDER_H
#define SOLVER_AUTO_SUBTREE_ORDER_H

#include "solver/auto/pdb_batch.h"

/* How many subtrees are worth listing for a round of about `nodes`. */
size_t subtrees_worth_ordering(double nodes);

/* Replaces the root on the stack by at most about `most` subtrees that hold all its solutions, with
 * the most promising on top. The stack and `spare` have room for PDB_CHILDREN more than that.
 * A limit of the search leaves fewer and larger ones. */
void order_subtrees(const PdbExpander *expander, PdbStack *stack, size_t most, PdbNode **spare,
                    Search *search);

#endif
