/* The workers are all alike. Each takes a chunk of the input, answers it into a chunk of the
 * output, and sizes its next chunk to about a millisecond of work: long enough to hide the locks
 * and the write, short enough to share the work evenly. */
#include "cli/batch/batch.h"

#include "base/number.h"
#include "base/platform/platform.h"
#include "cli/batch/chunk_reader.h"
#include "cli/batch/hints.h"
#include "cli/console.h"

enum { LARGEST_CHUNK = 1024, CHUNK_GROWTH = 4, LARGE_OUTPUT = 128 << 10 };
static const double CHUNK_SECONDS = 0.001;
static const double SLOW_SECONDS = 3.0;

typedef struct Batch Batch;

/* A worker, and what the runner keeps beside it. */
typedef struct {
    Worker worker;
    Batch *batch;
    Chunk input;
    size_t chunk_size; /* of the next input */
    GoalCache goals;
} WorkerState;

struct Batch {
    const Options *options;
    const BatchTask *task;
    Resources *resources;
    Monitor reading; /* guards `input` and `status`, and keeps the output in input order */
    ChunkReader input;
    ExitStatus status;
    OrderedOutput output;
    _Atomic(WorkerState *) unclaimed; /* the worker that began alone, until a thread has it */
    atomic_bool advised;
};

static void on_progress(void *context, const Progress *progress) {
    WorkerState *state = context;
    Worker *worker = &state->worker;
    Batch *batch = state->batch;
    /* Earlier rows of the chunk need not wait for a board that has turned out slow. */
    if (worker->out_kept == worker->chunk->out.length &&
        worker->data_kept == worker->chunk->data.length) {
        worker_flush(worker);
    }
    /* The line follows the board that the output is waiting for. */
    if (progress->building || output_is_first(&batch->output, worker->chunk)) {
        /* A log has no progress line, so there the first large board names its slow searches. */
        if (console_name_search(worker->search_name) && !platform_is_terminal(stderr) &&
            worker->problem.index == 0 && board_cells(worker->problem.start) >= PACKED_MAX_CELLS) {
            console_say("running %s", worker->search_name);
        }
        console_progress(progress, atomic_load(&batch->output.boards));
    }
    if (batch->task->advises_when_slow && progress->seconds >= SLOW_SECONDS &&
        board_cells(worker->problem.start) > PACKED_MAX_CELLS &&
        !atomic_exchange(&batch->advised, true)) {
        hint_slow(&worker->problem, progress);
    }
}

static bool on_step(void *context, const Step *step) {
    const BatchTask *task = ((const WorkerState *)context)->batch->task;
    return task->step(task->context, step);
}

/* Done only once there is work, since a thread may never get any. */
static bool make_solver(WorkerState *state) {
    Batch *batch = state->batch;
    Observer observer = console_observer();
    observer.context = state;
    observer.progress = on_progress;
    observer.step = batch->task->step != NULL ? on_step : NULL;
    state->worker.resources = batch->resources;
    state->worker.output = &batch->output;
    state->worker.solver = solver_new(batch->resources, &observer);
    return state->worker.solver != NULL;
}

static void finish_worker(WorkerState *state) {
    Batch *batch = state->batch;
    if (state->worker.state != NULL) {
        batch->task->free_state(state->worker.state);
    }
    solver_free(state->worker.solver);
    text_free(&state->worker.scratch);
    chunk_free(&state->input);
    monitor_enter(&batch->reading);
    batch->status = status_worse(batch->status, state->worker.status);
    monitor_leave(&batch->reading);
}

static bool take_chunk(WorkerState *state) {
    Batch *batch = state->batch;
    output_wait_for_room(&batch->output);
    monitor_enter(&batch->reading);
    if (chunk_reader_fill(&batch->input, &state->input, state->chunk_size)) {
        const bool ready = state->worker.solver != NULL || make_solver(state);
        state->worker.chunk = ready ? output_open(&batch->output) : NULL;
        if (state->worker.chunk == NULL) {
            console_out_of_memory();
        }
    }
    monitor_leave(&batch->reading);
    return state->worker.chunk != NULL;
}

/* False when the answer had to be dropped. */
static bool answer_record(WorkerState *state, const Record *record, uint64_t index,
                          const atomic_bool *stop) {
    Worker *worker = &state->worker;
    const Batch *batch = state->batch;
    OutputChunk *output = worker->chunk;
    goal_resolve(&batch->options->goal, &state->goals, record, &worker->problem);
    worker->problem.index = index;
    if (UNLIKELY(worker->problem.error != NULL)) {
        if (!record->is_repeat) {
            worker_say(worker, TOPIC_ANY, worker->problem.error);
        }
        worker_raise(worker, EXIT_BAD_INPUT);
    } else if (UNLIKELY(output->out.length > LARGE_OUTPUT)) {
        worker_flush(worker);
    }
    worker->out_kept = output->out.length;
    worker->data_kept = output->data.length;
    batch->task->answer(batch->task->context, worker, &worker->problem);
    if (UNLIKELY(worker_lacks_memory(worker) || atomic_load(stop))) {
        output->out.length = worker->out_kept;
        output->data.length = worker->data_kept;
        return false;
    }
    output->boards++;
    return true;
}

static void answer_entries(WorkerState *state) {
    Worker *worker = &state->worker;
    const atomic_bool *stop = console_stop_flag();
    const Chunk *chunk = &state->input;
    OutputChunk *output = worker->chunk;
    const char *notes = chunk->notes.bytes;
    uint64_t index = chunk->first_index;
    for (size_t i = 0; i < chunk->count && !output->cut; i++) {
        const ChunkEntry *entry = &chunk->entries[i];
        if (UNLIKELY(entry->notes_length > 0)) {
            output_add_note(output, 0, notes, entry->notes_length);
            notes += entry->notes_length;
        }
        if (entry->status == READ_RECORD) {
            output->cut = !answer_record(state, &entry->record, index++, stop);
        } else if (entry->status == READ_FAILED) {
            worker_say_at(worker, TOPIC_ANY, entry->record.file, 0, entry->record.error);
            worker_raise(worker, EXIT_FILE);
        }
    }
    if (worker_lacks_memory(worker)) {
        output->cut = true;
        console_out_of_memory();
    }
}

static void answer_chunk(WorkerState *state) {
    Worker *worker = &state->worker;
    OrderedOutput *output = &state->batch->output;
    worker->out = &worker->chunk->out;
    worker->data = &worker->chunk->data;
    const double began = platform_seconds();
    solver_lock(worker->solver, false);
    answer_entries(state);
    solver_unlock(worker->solver);
    const double seconds = platform_seconds() - began;

    const size_t count = state->input.count;
    const size_t most = (size_t)lesser(count * CHUNK_GROWTH, LARGEST_CHUNK);
    const double fitting = seconds > 0 ? (double)count * CHUNK_SECONDS / seconds : (double)most;
    state->chunk_size = fitting < 1 ? 1 : fitting < (double)most ? (size_t)fitting : most;

    const bool was_awaited = output_is_first(output, worker->chunk);
    output_finish(output, worker->chunk);
    worker->chunk = NULL;
    if (was_awaited) {
        console_progress(NULL, atomic_load(&output->boards));
    }
}

static void work(void *context, unsigned worker) {
    Batch *batch = context;
    (void)worker;
    WorkerState own = {.batch = batch, .chunk_size = 1};
    WorkerState *first = atomic_exchange(&batch->unclaimed, NULL);
    WorkerState *state = first != NULL ? first : &own;
    while (state->worker.chunk != NULL || take_chunk(state)) {
        answer_chunk(state);
    }
    finish_worker(state);
}

/* One board is the commonest batch, so no thread starts until there is a second. */
static void work_through(Batch *batch) {
    const unsigned jobs = batch->task->serial ? 1 : batch->options->jobs;
    WorkerState first = {.batch = batch, .chunk_size = 1};
    while (take_chunk(&first)) {
        if (jobs != 1 && (batch->input.records > 1 || chunk_reader_has_more(&batch->input))) {
            atomic_store(&batch->unclaimed, &first);
            threads_run(resources_jobs(batch->resources), work, batch);
            return;
        }
        answer_chunk(&first);
    }
    finish_worker(&first);
}

static ExitStatus run_opened(Batch *batch) {
    const BatchTask *task = batch->task;
    const Format usual = reader_is_typed(batch->input.reader) ? FORMAT_TEXT : FORMAT_TSV;
    if (task->begin != NULL && !task->begin(task->context, usual)) {
        return EXIT_BAD_INPUT;
    }
    if (task->layout != NULL) {
        Text header = {0};
        rows_put_header(task->layout, &header);
        console_print(&header, stdout);
    }
    work_through(batch);
    console_say_interrupted(atomic_load(&batch->output.boards));
    if (batch->input.records == 0 && batch->status == EXIT_DONE && !console_stopped()) {
        console_say("no board in the input; write one a line, such as 283164705");
        return EXIT_BAD_INPUT;
    }
    return batch->status;
}

/* For someone at a terminal who gave no board. */
static ExitStatus ask_for_board(const Command *command) {
    Text text = {0};
    text_format(&text,
                "eightpuzzle: %s needs a board or a file, or - to type boards here\n"
                "Usage:    eightpuzzle %s [OPTION]... %s\n"
                "Example:  eightpuzzle %s\n"
                "More:     eightpuzzle %s --help\n",
                command->name, command->name, command->usage, command->examples[0].arguments,
                command->name);
    console_print(&text, stderr);
    return EXIT_BAD_INPUT;
}

ExitStatus batch_run(const Options *options, const BatchTask *task) {
    if (options->argument_count == 0 && platform_is_terminal(stdin)) {
        return ask_for_board(options->command);
    }
    Batch batch = {.options = options, .task = task};
    monitor_init(&batch.reading);
    output_init(&batch.output, task->collect, task->context);
    batch.resources = resources_new(options->plan.max_memory, options->jobs);
    const bool opened = batch.resources != NULL &&
                        chunk_reader_open(&batch.input, options, task->wants_moves, task->sheet);
    const ExitStatus status = opened ? run_opened(&batch) : console_out_of_memory();
    chunk_reader_close(&batch.input);
    resources_free(batch.resources);
    output_destroy(&batch.output);
    monitor_destroy(&batch.reading);
    return status;
}
