/* Threads and monitors: for POSIX, for Windows, and for a system with neither. */
#include "base/platform/threads.h"

#include "base/platform/system.h"

#if defined(ON_POSIX)
#define BY_SYSTEM(posix, windows) posix
#elif defined(ON_WINDOWS)
#define BY_SYSTEM(posix, windows) windows
#else
#define BY_SYSTEM(posix, windows) (void)monitor
#endif

/* Unlike the functions that set these up, their initialisers cannot fail. On Windows they are 0. */
void monitor_init(Monitor *monitor) {
#if defined(ON_POSIX)
    *monitor = (Monitor){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
#else
    *monitor = (Monitor){0};
#endif
}

void monitor_destroy(Monitor *monitor) {
    BY_SYSTEM(pthread_cond_destroy(&monitor->changed), (void)monitor);
    BY_SYSTEM(pthread_mutex_destroy(&monitor->mutex), (void)monitor);
}

void monitor_enter(Monitor *monitor) {
    BY_SYSTEM(pthread_mutex_lock(&monitor->mutex),
              AcquireSRWLockExclusive((SRWLOCK *)&monitor->mutex));
}

void monitor_leave(Monitor *monitor) {
    BY_SYSTEM(pthread_mutex_unlock(&monitor->mutex),
              ReleaseSRWLockExclusive((SRWLOCK *)&monitor->mutex));
}

void monitor_wait(Monitor *monitor) {
    BY_SYSTEM(pthread_cond_wait(&monitor->changed, &monitor->mutex),
              SleepConditionVariableSRW((CONDITION_VARIABLE *)&monitor->changed,
                                        (SRWLOCK *)&monitor->mutex, INFINITE, 0));
}

void monitor_wake_all(Monitor *monitor) {
    BY_SYSTEM(pthread_cond_broadcast(&monitor->changed),
              WakeAllConditionVariable((CONDITION_VARIABLE *)&monitor->changed));
}

#if defined(HAVE_THREADS)

/* Unasked, musl gives a thread 128 KiB of stack and macOS 512 KiB. */
enum { STACK_SIZE = 2 << 20 };

typedef struct {
    Work *work;
    void *context;
    atomic_uint started;
} SharedWork;

static BY_SYSTEM(void *, unsigned __stdcall) run_thread(void *argument) {
    SharedWork *shared = argument;
    shared->work(shared->context, atomic_fetch_add(&shared->started, 1) + 1);
    return 0;
}

#if defined(ON_POSIX)
typedef pthread_t Thread;

static bool start_thread(Thread *thread, SharedWork *shared) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    size_t usual = 0;
    pthread_attr_getstacksize(&attributes, &usual);
    const bool started =
        (usual >= STACK_SIZE || pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0) &&
        pthread_create(thread, &attributes, run_thread, shared) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

static void join_thread(Thread thread) {
    pthread_join(thread, NULL);
}
#else
typedef HANDLE Thread;

static bool start_thread(Thread *thread, SharedWork *shared) {
    *thread = (HANDLE)_beginthreadex(NULL, STACK_SIZE, run_thread, shared,
                                     STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return *thread != NULL;
}

static void join_thread(Thread thread) {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}
#endif

void threads_run(unsigned jobs, Work *work, void *context) {
    SharedWork shared = {.work = work, .context = context};
    Thread threads[MAX_JOBS - 1];
    unsigned count = 0;
    while (count + 1 < jobs && count + 1 < MAX_JOBS && start_thread(&threads[count], &shared)) {
        count++;
    }
    work(context, 0);
    while (count > 0) {
        join_thread(threads[--count]);
    }
}

#else

void threads_run(unsigned jobs, Work *work, void *context) {
    (void)jobs;
    work(context, 0);
}

#endif
