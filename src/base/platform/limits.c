/* How many cores and how much memory the machine, the container and the process allow. */
#include "base/platform/system.h"

#include "base/platform/platform.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#if defined(ON_POSIX)
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#elif defined(ON_WINDOWS)
#include <windows.h>
#endif

static uint64_t tighter(uint64_t limit, uint64_t other) {
    return limit < other ? limit : other;
}

#if defined(ON_LINUX)
/* Reads the first line of `path` that begins with `start`, without its line end. */
static bool read_setting(const char *path, const char *start, char *line, int capacity) {
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return false;
    }
    bool found = false;
    while (!found && fgets(line, capacity, file) != NULL) {
        found = strncmp(line, start, strlen(start)) == 0;
        line[strcspn(line, "\n")] = '\0';
    }
    fclose(file);
    return found;
}

/* A control group's file holds "LIMIT" or "LIMIT PERIOD"; the second gives the limit per period,
 * rounded up. UINT64_MAX when the file is missing or sets no limit. */
static uint64_t group_limit(const char *group, const char *name) {
    char path[FILENAME_MAX];
    char line[64];
    snprintf(path, sizeof path, "/sys/fs/cgroup%s/%s", group, name);
    if (!read_setting(path, "", line, sizeof line)) {
        return UINT64_MAX;
    }
    char *rest = NULL;
    const uint64_t limit = strtoull(line, &rest, 10);
    const uint64_t period = strtoull(rest, NULL, 10);
    return limit > 0 ? (limit - 1) / (period > 0 ? period : 1) + 1 : UINT64_MAX;
}

/* The limit of this process's control group, and of every group above it, binds. */
static uint64_t container_limit(const char *name) {
    static const char UNIFIED[] = "0::";
    char line[512];
    if (!read_setting("/proc/self/cgroup", UNIFIED, line, sizeof line)) {
        memcpy(line, UNIFIED, sizeof UNIFIED);
    }
    uint64_t limit = UINT64_MAX;
    char *group = line + strlen(UNIFIED);
    for (char *end = group + strlen(group); end != NULL; end = strrchr(group, '/')) {
        *end = '\0';
        limit = tighter(limit, group_limit(group, name));
    }
    return limit;
}

/* Here and for memory, the second source is version 1 of control groups. */
static uint64_t container_cores(void) {
    const uint64_t cores = container_limit("cpu.max");
    const uint64_t quota = group_limit("/cpu", "cpu.cfs_quota_us");
    return quota == UINT64_MAX
               ? cores
               : tighter(cores, (quota - 1) / group_limit("/cpu", "cpu.cfs_period_us") + 1);
}

static uint64_t container_memory(void) {
    return tighter(container_limit("memory.max"), group_limit("/memory", "memory.limit_in_bytes"));
}
#endif

#if defined(ON_POSIX)
/* What `ulimit -v` and `ulimit -d` allow, used or merely reserved. No limit reads as a huge one. */
static uint64_t address_space(void) {
    struct rlimit all = {.rlim_cur = RLIM_INFINITY};
    struct rlimit data = all;
    getrlimit(RLIMIT_AS, &all);
    getrlimit(RLIMIT_DATA, &data);
    return tighter(all.rlim_cur, data.rlim_cur);
}
#endif

unsigned platform_most_threads(void) {
#if defined(ON_POSIX)
    /* Each further thread reserves a stack and, under glibc, a heap of its own. They may take a
     * quarter of the address space, since searches count on half. */
    enum { USUAL_STACK = 8 << 20, THREAD_HEAP = 64 << 20 };
    struct rlimit stack = {.rlim_cur = RLIM_INFINITY};
    getrlimit(RLIMIT_STACK, &stack);
    const uint64_t each =
        (stack.rlim_cur != RLIM_INFINITY ? stack.rlim_cur : USUAL_STACK) + THREAD_HEAP;
    return (unsigned)tighter(1 + address_space() / 4 / each, UINT_MAX);
#else
    return UINT_MAX;
#endif
}

unsigned platform_cores(void) {
    long cores = 1;
#if defined(ON_LINUX)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cores = (long)tighter((uint64_t)CPU_COUNT(&allowed), container_cores());
    }
#elif defined(ON_POSIX)
    cores = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return cores > 1 ? (unsigned)tighter((uint64_t)cores, platform_most_threads()) : 1;
}

uint64_t platform_memory(void) {
    uint64_t bytes = UINT64_MAX;
#if defined(ON_POSIX)
    const long pages = sysconf(_SC_PHYS_PAGES);
    if (pages > 0) {
        bytes = (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE);
    }
    bytes = tighter(bytes, address_space());
#elif defined(ON_WINDOWS)
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    if (GlobalMemoryStatusEx(&status)) {
        bytes = status.ullTotalPhys;
    }
#endif
#if defined(ON_LINUX)
    bytes = tighter(bytes, container_memory());
#endif
    return bytes;
}
