# COMMAND, which may start with variables, must exit with status 1 and one line on stderr that matches PATTERN.

execute_process(COMMAND ${CMAKE_COMMAND} -E env ${COMMAND} RESULT_VARIABLE status ERROR_VARIABLE message)
if(NOT status EQUAL 1 OR NOT message MATCHES "^[^\n]*\n$" OR NOT message MATCHES "${PATTERN}")
  message(FATAL_ERROR "Status ${status}, with this on stderr:\n${message}")
endif()
