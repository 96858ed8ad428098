/* Which system this is. The platform files include this first, since it must precede every system
 * header. */
#ifndef BASE_PLATFORM_SYSTEM_H
#define BASE_PLATFORM_SYSTEM_H

#if defined(EIGHTPUZZLE_PORTABLE)
/* ISO C alone. */
#elif defined(_WIN32)
#define ON_WINDOWS
#elif defined(__linux__)
#define _GNU_SOURCE
#define ON_POSIX
#define ON_LINUX
#elif defined(__unix__) || defined(__APPLE__)
#define _DARWIN_C_SOURCE
#define ON_POSIX
#endif

#endif
