# How the program is linked and installed.
include(CheckCSourceCompiles)
include(CMakePushCheckState)

# Loading the C library takes longer than solving most boards. The sanitizers need it loaded, and
# macOS has no static one.
if(EIGHTPUZZLE_STATIC AND gcc_like AND NOT APPLE AND NOT EIGHTPUZZLE_SANITIZE
   AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  cmake_push_check_state()
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  set(CMAKE_REQUIRED_LIBRARIES ${CMAKE_THREAD_LIBS_INIT})
  check_c_source_compiles("#include <stdio.h>\nint main(void) { return puts(\"\"); }"
                          EIGHTPUZZLE_LINKS_STATIC)
  cmake_pop_check_state()
  if(EIGHTPUZZLE_LINKS_STATIC)
    target_link_options(eightpuzzle PRIVATE -static)
  endif()
endif()

# The manifest has Windows pass arguments and take file names as UTF-8.
if(MINGW)
  enable_language(RC)
  target_sources(eightpuzzle PRIVATE ${CMAKE_CURRENT_LIST_DIR}/windows.rc)
  set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/windows.rc PROPERTIES
    INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR})
elseif(MSVC)
  target_sources(eightpuzzle PRIVATE ${CMAKE_CURRENT_LIST_DIR}/windows.manifest)
  target_link_options(eightpuzzle PRIVATE /STACK:2097152) # as much as every other thread has
endif()

install(TARGETS eightpuzzle)
