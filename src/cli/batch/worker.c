#include "cli/batch/worker.h"

#include "cli/console.h"

bool worker_flush(Worker *worker) {
    if (worker_lacks_memory(worker)) {
        console_out_of_memory();
    } else if (output_is_first(worker->output, worker->chunk)) {
        output_write(worker->output, worker->chunk);
        worker->out_kept = worker->data_kept = 0;
    }
    return !console_stopped();
}

static unsigned topic_bit(unsigned topic) {
    return topic == TOPIC_ANY ? 0 : 1U << topic;
}

/* A worker meets its boards in input order, so its second message on a topic is never the first. */
bool worker_has_said(const Worker *worker, unsigned topic) {
    return (worker->topics_said & topic_bit(topic)) != 0;
}

void worker_say_at(Worker *worker, unsigned topic, const char *file, uint64_t line,
                   const char *message) {
    if (!worker_has_said(worker, topic)) {
        Text note = {0};
        text_message(&note, file, line, message);
        if (!note.failed) {
            output_add_note(worker->chunk, topic_bit(topic), note.bytes, note.length);
        }
        text_free_scratch(&note, &worker->chunk->notes);
        worker->topics_said |= topic_bit(topic);
    }
}

void worker_say(Worker *worker, unsigned topic, const char *message) {
    const Record *record = worker->problem.record;
    worker_say_at(worker, topic, record->file, record->line, message);
}

void worker_check_picture(Worker *worker, const Picture *picture) {
    if (picture_is_full(picture)) {
        worker_say(worker, TOPIC_ANY,
                   "the picture is full, and ends within this board; give fewer boards or steps, "
                   "or use --format text");
        worker_raise(worker, EXIT_LIMIT);
    }
}
