# The product has no hook for failing an allocation: the linker sends its calls to failing.c.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()
add_library(failing OBJECT failing.c)
target_link_libraries(failing PUBLIC engine)
foreach(name malloc calloc realloc free mmap mmap64 mremap munmap pthread_create)
  target_link_options(failing INTERFACE LINKER:--wrap=${name})
endforeach()

add_executable(faults_engine engine.c)
target_link_libraries(faults_engine PRIVATE failing test_support)
add_test(NAME faults_engine COMMAND faults_engine)

add_executable(failing_program failing_program.c ${PROJECT_SOURCE_DIR}/src/main.c)
target_link_libraries(failing_program PRIVATE failing frontend)

add_executable(faults_commands commands.c)
target_link_libraries(faults_commands PRIVATE test_support)
target_compile_definitions(faults_commands PRIVATE FAILING_PROGRAM="$<TARGET_FILE:failing_program>")
add_dependencies(faults_commands failing_program)
add_test(NAME faults_commands COMMAND faults_commands)
