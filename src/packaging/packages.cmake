# What `cpack` makes: an archive, and on Debian and its kin a .deb.
if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
  find_program(EIGHTPUZZLE_DPKG dpkg)
  if(EIGHTPUZZLE_DPKG)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
endif()

set(CPACK_PACKAGE_VENDOR "The eightpuzzle contributors")
# Debian asks for an address and the project has none, so whoever publishes a package gives theirs.
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <eightpuzzle@maintainer.invalid>"
    CACHE STRING "The maintainer of the .deb, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION "Solves the 8-puzzle, the 15-puzzle and other sizes, and compares, traces
and draws the searches. Includes a static C library.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_GENERATOR TGZ)
string(REGEX REPLACE "[][().*+?^$|]" "\\\\\\0" source_regex "${PROJECT_SOURCE_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${source_regex}/build[^/]*/")
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
get_target_property(program_link_options eightpuzzle LINK_OPTIONS)
if(NOT "-static" IN_LIST program_link_options)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/check_folder.cmake
                            ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)

include(CPack)
