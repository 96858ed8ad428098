#include "base/platform/system.h"

#include "base/platform/platform.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#if defined(ON_POSIX)
#include <dirent.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#elif defined(ON_WINDOWS)
#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

double platform_seconds(void) {
#if defined(ON_WINDOWS)
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
#else
    struct timespec now = {0};
#if defined(ON_POSIX)
    clock_gettime(CLOCK_MONOTONIC, &now);
#else
    timespec_get(&now, TIME_UTC);
#endif
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
#endif
}

#if defined(ON_WINDOWS)
static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}
#endif

bool platform_is_terminal(FILE *stream) {
#if defined(ON_POSIX)
    return isatty(fileno(stream)) != 0;
#elif defined(ON_WINDOWS)
    /* _isatty also says yes to NUL; and a console obeys colour codes only when asked to. */
    DWORD mode = 0;
    if (!GetConsoleMode(handle_of(stream), &mode)) {
        return false;
    }
    if (stream != stdin) {
        SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    return true;
#else
    (void)stream;
    return false;
#endif
}

unsigned platform_terminal_width(FILE *stream) {
#if defined(ON_POSIX)
    struct winsize size;
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
#elif defined(ON_WINDOWS)
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(stream), &screen) ? (unsigned)screen.dwSize.X : 0;
#else
    (void)stream;
    return 0;
#endif
}

void platform_use_bytes(FILE *stream) {
#if defined(ON_WINDOWS)
    _setmode(_fileno(stream), _O_BINARY);
#else
    (void)stream;
#endif
}

#if defined(ON_POSIX)
static bool wait_for_input(FILE *stream, int milliseconds) {
    struct pollfd input = {.fd = fileno(stream), .events = POLLIN};
    const int ready = poll(&input, 1, milliseconds);
    return ready > 0 || (ready < 0 && errno != EINTR);
}
#endif

bool platform_can_read(FILE *stream) {
#if defined(ON_POSIX)
    return wait_for_input(stream, 0);
#elif defined(ON_WINDOWS)
    return GetFileType(handle_of(stream)) == FILE_TYPE_DISK;
#else
    (void)stream;
    return false;
#endif
}

ptrdiff_t platform_read(FILE *stream, char *buffer, size_t capacity, const atomic_bool *cancel) {
    while (cancel == NULL || !atomic_load(cancel)) {
#if defined(ON_POSIX)
        /* A signal wakes only one thread, so the wait is short and the flag is read again. */
        if (wait_for_input(stream, 50)) {
            const ssize_t count = read(fileno(stream), buffer, capacity);
            if (count >= 0 || (errno != EINTR && errno != EAGAIN)) {
                return count;
            }
        }
#elif defined(ON_WINDOWS)
        return _read(_fileno(stream), buffer, (unsigned)capacity);
#else
        /* Stopping at a line end is the only way to answer a writer that waits. */
        size_t count = 0;
        int byte = 0;
        while (count < capacity && byte != '\n' && byte != '\r' && (byte = getc(stream)) != EOF) {
            buffer[count++] = (char)byte;
        }
        return count == 0 && ferror(stream) ? -1 : (ptrdiff_t)count;
#endif
    }
    return 0;
}

void platform_on_interrupt(void (*handler)(int)) {
#if defined(ON_POSIX)
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
#else
    signal(SIGINT, handler);
#endif
}

void platform_pass_on_interrupt(void) {
    /* On Windows the signal would become exit status 3, which means something else. */
#if !defined(_WIN32)
    signal(SIGINT, SIG_DFL);
    raise(SIGINT);
#endif
}

void platform_survive_file_limit(void) {
#if defined(ON_POSIX)
    signal(SIGXFSZ, SIG_IGN);
#endif
}

static bool make_folder(const char *path) {
#if defined(ON_POSIX)
    return mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
#elif defined(ON_WINDOWS)
    return _mkdir(path) == 0 || errno == EEXIST;
#else
    (void)path; /* if it is missing, opening a file in it will say so */
    return true;
#endif
}

bool platform_make_folders(const char *path) {
    char above[FILENAME_MAX];
    for (size_t i = 0; path[i] != '\0' && i < sizeof above; i++) {
        if (path[i] == '/' && i > 0) {
            above[i] = '\0';
            make_folder(above);
        }
        above[i] = path[i];
    }
    return make_folder(path);
}

void platform_list_folder(const char *path, void (*visit)(void *context, const char *name),
                          void *context) {
#if defined(ON_POSIX)
    DIR *folder = opendir(path);
    if (folder != NULL) {
        for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
            visit(context, entry->d_name);
        }
        closedir(folder);
    }
#elif defined(ON_WINDOWS)
    char pattern[FILENAME_MAX];
    snprintf(pattern, sizeof pattern, "%s/*", path);
    WIN32_FIND_DATAA entry;
    HANDLE folder = FindFirstFileA(pattern, &entry);
    if (folder != INVALID_HANDLE_VALUE) {
        do {
            visit(context, entry.cFileName);
        } while (FindNextFileA(folder, &entry));
        FindClose(folder);
    }
#else
    (void)path;
    (void)visit;
    (void)context;
#endif
}

bool platform_replace_file(const char *from, const char *to) {
#if defined(ON_WINDOWS)
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING) != 0;
#else
    return rename(from, to) == 0;
#endif
}

static bool folder_from(const char *variable, const char *below, char *path, size_t capacity) {
    const char *value = getenv(variable);
#if defined(_WIN32)
    const bool usable = value != NULL && value[0] != '\0';
#else
    /* The XDG specification has a relative path ignored. */
    const bool usable = value != NULL && value[0] == '/';
#endif
    return usable && (size_t)snprintf(path, capacity, "%s%s", value, below) < capacity;
}

bool platform_cache_folder(char *path, size_t capacity) {
    return folder_from("XDG_CACHE_HOME", "", path, capacity) ||
#if defined(_WIN32)
           folder_from("LOCALAPPDATA", "", path, capacity);
#elif defined(__APPLE__)
           folder_from("HOME", "/Library/Caches", path, capacity);
#else
           folder_from("HOME", "/.cache", path, capacity);
#endif
}

void *platform_resize_pages(void *pages, size_t old_size, size_t new_size) {
#if defined(ON_LINUX)
    if (new_size == 0) {
        munmap(pages, old_size);
        return NULL;
    }
    /* Remapping moves no bytes, so a growing block never exists twice. */
    void *resized = pages == NULL ? mmap(NULL, new_size, PROT_READ | PROT_WRITE,
                                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                                  : mremap(pages, old_size, new_size, MREMAP_MAYMOVE);
    if (resized == MAP_FAILED) { /* NOLINT(performance-no-int-to-ptr): the system's constant */
        return NULL;
    }
    madvise(resized, new_size, MADV_HUGEPAGE);
    return resized;
#else
    if (new_size == 0) {
        free(pages);
        return NULL;
    }
    char *resized = realloc(pages, new_size);
    if (resized != NULL && new_size > old_size) {
        memset(resized + old_size, 0, new_size - old_size);
    }
    return resized;
#endif
}
