/* C11 threads where they exist. Elsewhere no thread starts, locks do nothing, and the caller does
 * all the work itself. */
#ifndef BASE_THREADS_H
#define BASE_THREADS_H

#include <stdbool.h>

#if !defined(EIGHTPUZZLE_PORTABLE) && !defined(__STDC_NO_THREADS__) && defined(__has_include)
#if __has_include(<threads.h>)
#include <threads.h>
#define HAVE_THREADS
#endif
#endif

enum { MAX_JOBS = 256 };

/* A lock, and a condition to wait on while holding it. */
typedef struct {
#ifdef HAVE_THREADS
    mtx_t mutex;
    cnd_t changed;
#else
    char unused;
#endif
} Monitor;

bool monitor_init(Monitor *monitor);
void monitor_destroy(Monitor *monitor);
void monitor_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);
void monitor_wait(Monitor *monitor);
void monitor_wake_all(Monitor *monitor);

/* Runs `work` on up to `jobs` threads, of which this one is worker 0, and waits for them all.
 * Fewer may start, so each must take work until none is left. */
typedef void Work(void *context, unsigned worker);
void threads_run(unsigned jobs, Work *work, void *context);

#endif
