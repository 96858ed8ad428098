#include "base/platform/system.h"

#if defined(ON_LINUX)

/* Set for good once the guard has stood in for a page, which a failing disk can cause too. */
static atomic_bool has_lost_a_page;

static bool failed(const void *mapped) {
    return mapped == MAP_FAILED; /* NOLINT(performance-no-int-to-ptr): the system's constant */
}

static void replace_with_zeroes(int signal_number, siginfo_t *fault, void *unused) {
    (void)unused;
    atomic_store(&has_lost_a_page, true);
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *start = (char *)fault->si_addr - (uintptr_t)fault->si_addr % page;
    if (fault->si_code != BUS_ADRERR ||
        failed(mmap(start, page, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0))) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
}

void platform_guard_mappings(void) {
    struct sigaction action = {.sa_flags = SA_SIGINFO};
    action.sa_sigaction = replace_with_zeroes;
    sigemptyset(&action.sa_mask);
    sigaction(SIGBUS, &action, NULL);
}

static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

bool platform_map(Mapping *mapping, FILE *file, size_t size) {
    struct sigaction guard;
    struct stat status;
    if (sigaction(SIGBUS, NULL, &guard) != 0 || guard.sa_sigaction != replace_with_zeroes ||
        fstat(fileno(file), &status) != 0 || (uint64_t)status.st_size != size) {
        return false;
    }
    const int descriptor = dup(fileno(file));
    if (descriptor < 0) {
        return false;
    }
    void *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (failed(bytes)) {
        close(descriptor);
        return false;
    }
    madvise(bytes, size, MADV_HUGEPAGE);
    *mapping = (Mapping){.bytes = bytes,
                         .size = size,
                         .descriptor = descriptor,
                         .modified = nanoseconds(status.st_mtim),
                         .changed = nanoseconds(status.st_ctim)};
    return true;
}

void platform_unmap(Mapping *mapping) {
    if (mapping->bytes != NULL) {
        munmap(mapping->bytes, mapping->size);
        close(mapping->descriptor);
    }
    *mapping = (Mapping){0};
}

bool platform_mapping_is_intact(const Mapping *mapping) {
    struct stat status;
    /* Being removed or replaced by name changes a file's status, and none of its bytes. */
    return mapping->bytes == NULL ||
           (!atomic_load(&has_lost_a_page) && fstat(mapping->descriptor, &status) == 0 &&
            (uint64_t)status.st_size == mapping->size &&
            nanoseconds(status.st_mtim) == mapping->modified &&
            (nanoseconds(status.st_ctim) == mapping->changed || status.st_nlink == 0));
}

#else

void platform_guard_mappings(void) {
}

bool platform_map(Mapping *mapping, FILE *file, size_t size) {
    (void)file;
    (void)size;
    platform_unmap(mapping);
    return false;
}

void platform_unmap(Mapping *mapping) {
    *mapping = (Mapping){0};
}

bool platform_mapping_is_intact(const Mapping *mapping) {
    return mapping->bytes == NULL;
}

#endif
