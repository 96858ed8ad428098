/* The textbook's beam search, against one that is written to be plainly right. */
#include "support/solving.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_KEPT = 600, MOST_WIDTH = 6 };

typedef struct {
    EpBoard board;
    unsigned h;
    unsigned turn; /* in which it was produced */
} Entry;

typedef struct {
    EpLimit limit;
    size_t depth;
    uint64_t expanded;
} Outcome;

static unsigned misplaced(const EpBoard *board, const EpBoard *goal) {
    unsigned count = 0;
    for (unsigned cell = 0; cell < board_cells(goal); cell++) {
        count += board->tiles[cell] != 0 && board->tiles[cell] != goal->tiles[cell];
    }
    return count;
}

static int by_h(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    return a->h != b->h ? (int)a->h - (int)b->h : (int)a->turn - (int)b->turn;
}

static int by_turn(const void *first, const void *second) {
    return (int)((const Entry *)first)->turn - (int)((const Entry *)second)->turn;
}

static bool holds(const Entry *entries, size_t count, const EpBoard *board) {
    while (count > 0 && !same_tiles(&entries[count - 1].board, board)) {
        count--;
    }
    return count > 0;
}

static Outcome plain_beam(const Question *question, const char *order) {
    static Entry kept[MOST_KEPT + MOST_WIDTH * MOVE_COUNT];
    kept[0] = (Entry){.board = *question->start};
    Outcome outcome = {.limit = EP_LIMIT_STUCK};
    for (size_t first = 0, end = 1;; outcome.depth++) {
        size_t count = end;
        for (; first < end; first++) {
            if (same_tiles(&kept[first].board, question->goal)) {
                outcome.limit = EP_LIMIT_NONE;
                return outcome;
            }
            outcome.expanded += outcome.depth < question->plan->max_depth;
            for (unsigned i = 0; i < MOVE_COUNT; i++) {
                EpBoard child = kept[first].board;
                if (slide(&child, order[i]) && !holds(kept, count, &child)) {
                    kept[count] =
                        (Entry){child, misplaced(&child, question->goal), (unsigned)count};
                    count++;
                }
            }
        }
        if (outcome.depth == question->plan->max_depth) {
            outcome.limit = EP_LIMIT_DEPTH;
        }
        if (count == end || outcome.limit == EP_LIMIT_DEPTH) {
            return outcome;
        }
        qsort(kept + end, count - end, sizeof *kept, by_h);
        end += count - end < question->plan->width ? count - end : question->plan->width;
        qsort(kept + first, end - first, sizeof *kept, by_turn);
    }
}

static void it_keeps_the_best_of_each_layer(void **state) {
    (void)state;
    static const uint8_t SHAPES[][2] = {{2, 2}, {2, 3}, {3, 3}, {4, 2}, {4, 4}, {2, 9}, {5, 5}};
    unsigned endings[EP_LIMIT_STUCK + 1] = {0};
    Random random = {1};
    Rig rig = rig_new(0, 1, NULL);
    for (unsigned i = 0; i < 700; i++) {
        const uint8_t *shape = SHAPES[i % COUNT_OF(SHAPES)];
        const EpBoard goal = random_goal(shape[0], shape[1], &random);
        const EpBoard start = random_walk(&goal, random_below(&random, 30), &random);
        const MoveOrder order = random_order(&random);
        const Plan plan = plan_of("algo=beam h=misplaced order=%s width=%u max-depth=%u",
                                  order.letters, 1 + i % MOST_WIDTH, MOST_KEPT / MOST_WIDTH - 1);
        const Question question = {&plan, &start, &goal};
        const Outcome expected = plain_beam(&question, order.letters);
        const EpResult result = ask(&rig, question);
        assert_about(question, result.limit == expected.limit);
        assert_about(question, result.counts.expanded == expected.expanded);
        if (expected.limit == EP_LIMIT_NONE) {
            assert_about(question, result.length == expected.depth && !result.shortest);
            assert_about(question, path_reaches(&start, result.moves, &goal));
        } else {
            assert_about(question, result.status == EP_LIMIT);
            assert_about(question, result.counts.max_depth == expected.depth);
        }
        endings[result.limit]++;
    }
    assert_true(endings[EP_LIMIT_NONE] > 0 && endings[EP_LIMIT_DEPTH] > 0 &&
                endings[EP_LIMIT_STUCK] > 0);
    rig_free(&rig);
}

static void a_beam_that_drops_nothing_is_breadth_first(void **state) {
    (void)state;
    const EpBoard start = board_of("458032761");
    const EpBoard goal = board_of("123804765");
    const Plan beam = plan_of("algo=beam width=100000000");
    const Plan bfs = plan_of("algo=bfs");
    Rig rigs[] = {rig_new(0, 1, NULL), rig_new(0, 1, NULL)};
    const EpResult wide = ask_for_path(&rigs[0], (Question){&beam, &start, &goal});
    const EpResult plain = ask_for_path(&rigs[1], (Question){&bfs, &start, &goal});
    assert_string_equal(wide.moves, plain.moves);
    assert_memory_equal(&wide.counts, &plain.counts, sizeof wide.counts);
    rig_free(&rigs[0]);
    rig_free(&rigs[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_the_best_of_each_layer),
        cmocka_unit_test(a_beam_that_drops_nothing_is_breadth_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
