/* Which system this is. The build has the system's headers declare more than ISO C in this folder
 * alone. */
#ifndef BASE_PLATFORM_SYSTEM_H
#define BASE_PLATFORM_SYSTEM_H

#if defined(EIGHTPUZZLE_PORTABLE)
/* ISO C alone. */
#elif defined(_WIN32)
#define ON_WINDOWS
#elif defined(__linux__)
#define ON_POSIX
#define ON_LINUX
#elif defined(__unix__) || defined(__APPLE__)
#define ON_POSIX
#endif

#endif
