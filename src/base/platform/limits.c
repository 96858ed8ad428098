/* How many cores and how much memory the machine, the container and the process allow. */
#include "base/platform/system.h"

static uint64_t tighter(uint64_t limit, uint64_t other) {
    return limit < other ? limit : other;
}

/* A control group's file holds "LIMIT" or "LIMIT PERIOD"; the second gives the limit per period,
 * rounded up. UINT64_MAX when the file is missing or sets no limit. */
static uint64_t read_limit(const char *folder, const char *name) {
    char path[FILENAME_MAX + 32];
    char line[64];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return UINT64_MAX;
    }
    char *rest = NULL;
    const uint64_t limit = strtoull(fgets(line, sizeof line, file) != NULL ? line : "", &rest, 10);
    const uint64_t period = strtoull(rest, NULL, 10);
    fclose(file);
    return limit > 0 ? (limit - 1) / (period > 0 ? period : 1) + 1 : UINT64_MAX;
}

/* Here and for memory, the last file is that of version 1 of control groups. */
static uint64_t group_cores(const char *folder) {
    const uint64_t cores = read_limit(folder, "cpu.max");
    const uint64_t quota = read_limit(folder, "cpu.cfs_quota_us");
    return quota == UINT64_MAX ? cores : (quota - 1) / read_limit(folder, "cpu.cfs_period_us") + 1;
}

static uint64_t group_memory(const char *folder) {
    return tighter(tighter(read_limit(folder, "memory.max"), read_limit(folder, "memory.high")),
                   read_limit(folder, "memory.limit_in_bytes"));
}

/* The limit of this process's group, and of every group above it, binds. A line of the list is
 * "ID:CONTROLLERS:GROUP". Version 2 names no controller, and version 1 has a folder for each. */
static uint64_t container_limit(const char *root, const char *controller,
                                uint64_t (*limit_of)(const char *folder)) {
    char folder[FILENAME_MAX];
    char line[512];
    snprintf(folder, sizeof folder, "%s/proc/self/cgroup", root);
    FILE *list = fopen(folder, "r");
    if (list == NULL) {
        return UINT64_MAX;
    }
    uint64_t limit = UINT64_MAX;
    while (fgets(line, sizeof line, list) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        char *group = strchr(line, '/');
        const bool is_unified = strncmp(line, "0::", strlen("0::")) == 0;
        const char *name = strstr(line, controller);
        while (name != NULL && strspn(name + strlen(controller), ",:") == 0) {
            name = strstr(name + 1, controller);
        }
        if (group == NULL || (!is_unified && name == NULL)) {
            continue;
        }
        for (char *end = group + strlen(group); end != NULL; end = strrchr(group, '/')) {
            *end = '\0';
            snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%s", root,
                     is_unified ? "" : controller, group);
            limit = tighter(limit, limit_of(folder));
        }
    }
    fclose(list);
    return limit;
}

uint64_t platform_container_cores(const char *root) {
    return container_limit(root, "cpu", group_cores);
}

uint64_t platform_container_memory(const char *root) {
    return container_limit(root, "memory", group_memory);
}

#if defined(ON_POSIX)
/* What `ulimit -v` and `ulimit -d` allow, used or merely reserved. No limit reads as a huge one. */
static uint64_t address_space(void) {
    struct rlimit all = {.rlim_cur = RLIM_INFINITY};
    struct rlimit data = all;
    getrlimit(RLIMIT_AS, &all);
    getrlimit(RLIMIT_DATA, &data);
    return tighter(tighter(all.rlim_cur, data.rlim_cur), SIZE_MAX);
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
        cores = (long)tighter((uint64_t)CPU_COUNT(&allowed), platform_container_cores(""));
    }
#elif defined(ON_POSIX)
    cores = sysconf(_SC_NPROCESSORS_ONLN);
#elif defined(ON_WINDOWS)
    SYSTEM_INFO machine;
    GetSystemInfo(&machine);
    cores = (long)machine.dwNumberOfProcessors;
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
    bytes = tighter(bytes, platform_container_memory(""));
#endif
    return bytes;
}
