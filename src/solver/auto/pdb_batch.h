/* Expands the nodes of the pattern search in batches.
 *
 * Large tables miss the cache at nearly every look-up. So a batch asks for the bits of all its
 * children, and only then reads them. It does so twice: first in each child's tightest view, which
 * cuts nearly all that any would, and then in the other views for the children that are left.
 *
 * Once a view has no slack, the subtree below is small, and the views that still have some would
 * seldom cut anything in it. They are dropped there, but for the mirror image of a lone view, so
 * that four cost little more than two. Any view alone is admissible, so no path is lost. */
#ifndef SOLVER_AUTO_PDB_BATCH_H
#define SOLVER_AUTO_PDB_BATCH_H

#include "solver/auto/pdb_node.h"

/* Replaces the top `count` nodes, at most PDB_BATCH, by their children that are within the bound,
 * with the first child of the top node on top. */
void pdb_expand(const PdbExpander *expander, PdbStack *stack, size_t count, EpCounts *counts);

#endif
