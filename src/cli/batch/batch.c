/* The workers are all alike. Each takes a chunk of the input, answers it into a piece of the
 * output, and sizes its next chunk to about a millisecond of work: long enough to hide the locks
 * and the write, short enough to share the work evenly. */
#include "cli/batch/batch.h"

#include "base/platform/platform.h"
#include "cli/batch/chunk_reader.h"
#include "cli/batch/hints.h"
#include "cli/commands/help.h"
#include "cli/console.h"
#include "report/format/quantity.h"

#include <stdlib.h>

enum { LARGEST_CHUNK = 1024, CHUNK_GROWTH = 4, LARGE_PIECE = 128 << 10 };
static const double CHUNK_SECONDS = 0.001;
static const double SLOW_SECONDS = 3.0;

typedef struct Batch Batch;

/* A worker, and what the runner keeps beside it. */
typedef struct {
    Worker worker; /* first, so that a pointer to it is a pointer to this */
    Batch *batch;
    Chunk chunk;
    size_t chunk_size;
    OutputChunk *piece; /* of the chunk in hand; NULL between chunks */
    Problem problem;
    size_t out_kept; /* the lengths to go back to if the present answer is dropped */
    size_t data_kept;
    unsigned topics_said;
    Text line;
    GoalCache goals;
} Desk;

struct Batch {
    const Options *options;
    const BatchTask *task;
    Engine *engine;
    Monitor reading; /* guards `input` and `status`, and keeps pieces in the order of chunks */
    ChunkReader input;
    ExitStatus status;
    OrderedOutput output;
    _Atomic(Desk *) unclaimed; /* the desk that began alone, until a thread takes it over */
    atomic_bool advised;
};

static unsigned topic_bit(unsigned topic) {
    return topic == TOPIC_ANY ? 0 : 1U << topic;
}

static void say_at(Desk *desk, unsigned topic, const char *file, uint64_t line,
                   const char *message) {
    desk->line.length = 0;
    text_message(&desk->line, file, line, message);
    if (!desk->line.failed) {
        output_add_note(desk->piece, topic_bit(topic), desk->line.bytes, desk->line.length);
    }
    desk->topics_said |= topic_bit(topic);
}

/* A worker meets its boards in input order, so its second message on a topic is never the first. */
bool worker_has_said(const Worker *worker, unsigned topic) {
    return (((const Desk *)worker)->topics_said & topic_bit(topic)) != 0;
}

void worker_say(Worker *worker, unsigned topic, const char *message) {
    Desk *desk = (Desk *)worker;
    if (!worker_has_said(worker, topic)) {
        say_at(desk, topic, desk->problem.record->file, desk->problem.record->line, message);
    }
}

static bool lacked_memory(const Desk *desk) {
    const OutputChunk *piece = desk->piece;
    const bool failed = piece->out.failed || piece->notes.failed || piece->data.failed ||
                        desk->line.failed || desk->worker.scratch.failed;
    if (UNLIKELY(failed)) {
        console_out_of_memory();
    }
    return failed;
}

bool worker_flush(Worker *worker) {
    Desk *desk = (Desk *)worker;
    if (!lacked_memory(desk) && output_is_first(&desk->batch->output, desk->piece)) {
        output_write(&desk->batch->output, desk->piece);
        desk->out_kept = desk->data_kept = 0;
    }
    return !console_stopped();
}

static void on_progress(void *context, const Progress *progress) {
    Desk *desk = context;
    Batch *batch = desk->batch;
    /* Earlier rows of the chunk need not wait for a board that has turned out slow. */
    if (desk->out_kept == desk->piece->out.length && desk->data_kept == desk->piece->data.length) {
        worker_flush(&desk->worker);
    }
    /* The line follows the board that the output is waiting for. */
    if (progress->building || output_is_first(&batch->output, desk->piece)) {
        console_progress(progress, atomic_load(&batch->output.boards));
    }
    if (batch->task->advises_when_slow && progress->seconds >= SLOW_SECONDS &&
        board_cells(desk->problem.start) > PACKED_MAX_CELLS &&
        !atomic_exchange(&batch->advised, true)) {
        hint_slow(&desk->problem, progress);
    }
}

static bool on_step(void *context, const Step *step) {
    const BatchTask *task = ((const Desk *)context)->batch->task;
    return task->step(task->context, step);
}

/* Done only once there is work, since a thread may never get any. */
static bool equip(Desk *desk) {
    const BatchTask *task = desk->batch->task;
    Worker *worker = &desk->worker;
    if (worker->solver == NULL) {
        Observer observer = console_observer();
        observer.context = desk;
        observer.progress = on_progress;
        observer.step = task->step != NULL ? on_step : NULL;
        worker->engine = desk->batch->engine;
        worker->solver = solver_new(worker->engine, &observer);
        worker->state = task->state_size > 0 ? calloc(1, task->state_size) : NULL;
    }
    return worker->solver != NULL && (worker->state != NULL || task->state_size == 0);
}

static void clear_desk(Desk *desk) {
    Batch *batch = desk->batch;
    if (desk->worker.solver != NULL) {
        solver_free(desk->worker.solver);
    }
    free(desk->worker.state);
    text_free(&desk->worker.scratch);
    text_free(&desk->line);
    chunk_free(&desk->chunk);
    monitor_enter(&batch->reading);
    batch->status = status_worse(batch->status, desk->worker.status);
    monitor_leave(&batch->reading);
}

static bool take_chunk(Desk *desk) {
    Batch *batch = desk->batch;
    output_wait_for_room(&batch->output);
    monitor_enter(&batch->reading);
    if (chunk_reader_fill(&batch->input, &desk->chunk, desk->chunk_size)) {
        desk->piece = equip(desk) ? output_open(&batch->output) : NULL;
        if (desk->piece == NULL) {
            console_out_of_memory();
        }
    }
    monitor_leave(&batch->reading);
    return desk->piece != NULL;
}

/* False when the answer had to be dropped. */
static bool answer_record(Desk *desk, const Record *record, uint64_t index,
                          const atomic_bool *stop) {
    const Batch *batch = desk->batch;
    OutputChunk *piece = desk->piece;
    goal_resolve(&batch->options->goal, &desk->goals, record, &desk->problem);
    desk->problem.index = index;
    if (UNLIKELY(desk->problem.error != NULL)) {
        worker_say(&desk->worker, TOPIC_ANY, desk->problem.error);
        worker_raise(&desk->worker, EXIT_BAD_INPUT);
    } else if (UNLIKELY(piece->out.length > LARGE_PIECE)) {
        worker_flush(&desk->worker);
    }
    desk->out_kept = piece->out.length;
    desk->data_kept = piece->data.length;
    batch->task->answer(batch->task->context, &desk->worker, &desk->problem);
    if (UNLIKELY(lacked_memory(desk) || atomic_load(stop))) {
        piece->out.length = desk->out_kept;
        piece->data.length = desk->data_kept;
        return false;
    }
    piece->boards++;
    return true;
}

static void answer_entries(Desk *desk) {
    const atomic_bool *stop = console_stop_flag();
    const Chunk *chunk = &desk->chunk;
    OutputChunk *piece = desk->piece;
    const char *notes = chunk->notes.bytes;
    uint64_t index = chunk->first_index;
    for (size_t i = 0; i < chunk->count && !piece->cut; i++) {
        const ChunkEntry *entry = &chunk->entries[i];
        if (UNLIKELY(entry->notes_length > 0)) {
            output_add_note(piece, 0, notes, entry->notes_length);
            notes += entry->notes_length;
        }
        if (entry->status == READ_RECORD) {
            piece->cut = !answer_record(desk, &entry->record, index++, stop);
        } else if (entry->status == READ_FAILED) {
            say_at(desk, TOPIC_ANY, entry->record.file, 0, entry->record.error);
            worker_raise(&desk->worker, EXIT_FILE);
        }
    }
    piece->cut |= lacked_memory(desk);
}

static void answer_chunk(Desk *desk) {
    OrderedOutput *output = &desk->batch->output;
    desk->worker.out = &desk->piece->out;
    desk->worker.data = &desk->piece->data;
    const double began = platform_seconds();
    answer_entries(desk);
    const double seconds = platform_seconds() - began;

    const size_t count = desk->chunk.count;
    const size_t most = count * CHUNK_GROWTH < LARGEST_CHUNK ? count * CHUNK_GROWTH : LARGEST_CHUNK;
    const double fitting = seconds > 0 ? (double)count * CHUNK_SECONDS / seconds : (double)most;
    desk->chunk_size = fitting < 1 ? 1 : fitting < (double)most ? (size_t)fitting : most;

    const bool was_awaited = output_is_first(output, desk->piece);
    output_finish(output, desk->piece);
    desk->piece = NULL;
    if (was_awaited) {
        console_progress(NULL, atomic_load(&output->boards));
    }
}

static void work(void *context, unsigned worker) {
    Batch *batch = context;
    (void)worker;
    Desk own = {.batch = batch, .chunk_size = 1};
    Desk *first = atomic_exchange(&batch->unclaimed, NULL);
    Desk *desk = first != NULL ? first : &own;
    while (desk->piece != NULL || take_chunk(desk)) {
        answer_chunk(desk);
    }
    clear_desk(desk);
}

/* One board is the commonest batch, so no thread starts until there is a second. */
static void work_through(Batch *batch) {
    const unsigned jobs = batch->task->serial ? 1 : batch->options->jobs;
    Desk first = {.batch = batch, .chunk_size = 1};
    while (take_chunk(&first)) {
        if (jobs != 1 && (batch->input.records > 1 || chunk_reader_has_more(&batch->input))) {
            atomic_store(&batch->unclaimed, &first);
            threads_run(engine_jobs(batch->engine), work, batch);
            return;
        }
        answer_chunk(&first);
    }
    clear_desk(&first);
}

static ExitStatus run_opened(Batch *batch) {
    const BatchTask *task = batch->task;
    Text opening = {0};
    const bool begun = task->begin == NULL ||
                       task->begin(task->context, reader_is_typed(batch->input.reader), &opening);
    if (begun && console_flush(&opening)) {
        work_through(batch);
    }
    text_free(&opening);
    if (console_interrupted()) {
        const uint64_t boards = atomic_load(&batch->output.boards);
        console_say("interrupted with %s done", format_plural(boards, "board").text);
    } else if (begun && batch->input.records == 0 && batch->status == EXIT_DONE &&
               !console_stopped()) {
        console_say("no board in the input; write one a line, such as 283164705");
        return EXIT_BAD_INPUT;
    }
    return begun ? batch->status : EXIT_BAD_INPUT;
}

ExitStatus batch_run(const Options *options, const BatchTask *task) {
    if (options->argument_count == 0 && platform_is_terminal(stdin)) {
        return help_give_board(options->command);
    }
    Batch batch = {.options = options, .task = task};
    if (!monitor_init(&batch.reading)) {
        return console_out_of_memory();
    }
    if (!output_init(&batch.output, task->collect, task->context)) {
        monitor_destroy(&batch.reading);
        return console_out_of_memory();
    }
    batch.engine = engine_new(options->plan.max_memory, options->jobs);
    const bool opened =
        batch.engine != NULL && chunk_reader_open(&batch.input, options, task->wants_moves);
    const ExitStatus status = opened ? run_opened(&batch) : console_out_of_memory();
    chunk_reader_close(&batch.input);
    if (batch.engine != NULL) {
        engine_free(batch.engine);
    }
    output_destroy(&batch.output);
    monitor_destroy(&batch.reading);
    return status;
}
