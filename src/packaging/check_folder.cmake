# Run by CPack, which reads its own folder's path as a pattern and would pack nothing.
if(CPACK_TEMPORARY_DIRECTORY MATCHES "\\[")
  message(FATAL_ERROR "CPack cannot work below a path with [ in it; give -B another folder")
endif()
