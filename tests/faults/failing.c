#define _GNU_SOURCE

#include "failing.h"

#include "base/platform/threads.h"

#include <errno.h>
#include <stdatomic.h>
#include <stddef.h>
#include <sys/mman.h>

static long first_failure;
static bool fails_for_good;
static atomic_long requests;
static atomic_long balance;

void failing_start(long first, bool for_good) {
    first_failure = first;
    fails_for_good = for_good;
    requests = 0;
    balance = 0;
}

long failing_requests(void) {
    return requests;
}

long failing_balance(void) {
    return balance;
}

static bool refuses(void) {
    const long number = ++requests;
    if (first_failure > 0 && (fails_for_good ? number >= first_failure : number == first_failure)) {
        errno = ENOMEM;
        return true;
    }
    return false;
}

/* The linker sends calls of NAME to __wrap_NAME, and calls of __real_NAME to NAME. */
#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

static void *counted(void *block) {
    balance += block != NULL;
    return block;
}

WRAP(void *, malloc, size_t size) {
    return refuses() ? NULL : counted(__real_malloc(size));
}

WRAP(void *, calloc, size_t count, size_t size) {
    return refuses() ? NULL : counted(__real_calloc(count, size));
}

WRAP(void *, realloc, void *block, size_t size) {
    if (refuses()) {
        return NULL;
    }
    return block == NULL ? counted(__real_realloc(NULL, size)) : __real_realloc(block, size);
}

WRAP(void, free, void *block) {
    balance -= block != NULL;
    __real_free(block);
}

/* NOLINTBEGIN(performance-no-int-to-ptr): MAP_FAILED is the system's constant */

/* With large files on a 32-bit system, glibc's mmap has another name. */
#if defined(__GLIBC__) && defined(_FILE_OFFSET_BITS)
#define __wrap_mmap __wrap_mmap64
#define __real_mmap __real_mmap64
#endif

WRAP(void *, mmap, void *place, size_t size, int access, int flags, int file, off_t offset) {
    void *pages = refuses() ? MAP_FAILED : __real_mmap(place, size, access, flags, file, offset);
    balance += pages != MAP_FAILED ? (long)size : 0;
    return pages;
}

WRAP(void *, mremap, void *pages, size_t old_size, size_t size, int flags, ...) {
    void *moved = refuses() ? MAP_FAILED : __real_mremap(pages, old_size, size, flags);
    balance += moved != MAP_FAILED ? (long)size - (long)old_size : 0;
    return moved;
}

/* NOLINTEND(performance-no-int-to-ptr) */

WRAP(int, munmap, void *pages, size_t size) {
    balance -= (long)size;
    return __real_munmap(pages, size);
}

#ifdef HAVE_THREADS

WRAP(int, pthread_create, pthread_t *thread, const pthread_attr_t *attributes,
     void *(*function)(void *), void *argument) {
    return refuses() ? EAGAIN : __real_pthread_create(thread, attributes, function, argument);
}

#endif
