# On its phantoms, each step of PROGRAM must bring the images nearer, and as near on the device as with ITK's code.

foreach(mode device off)
  file(REMOVE_RECURSE Register/${mode})
  execute_process(COMMAND ${CMAKE_COMMAND} -E env ITKCL_MODE=${mode}
    ${PROGRAM} --n4-iterations 3 --demons-iterations 15 --output Register/${mode}
    OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "." "" hundredths "${text}")
  if(NOT hundredths MATCHES "([0-9]+) centred, ([0-9]+) corrected, ([0-9]+) registered"
      OR NOT EXISTS Register/${mode}/before-and-after.png)
    message(FATAL_ERROR "There is no result or no picture:\n${text}")
  endif()
  set(${mode} ${CMAKE_MATCH_1} ${CMAKE_MATCH_2} ${CMAKE_MATCH_3})
  math(EXPR twiceTheLast "2 * ${CMAKE_MATCH_3}")
  if(NOT CMAKE_MATCH_2 LESS CMAKE_MATCH_1 OR NOT twiceTheLast LESS CMAKE_MATCH_2)
    message(FATAL_ERROR "N4 must lower the difference, and Demons halve it:\n${text}")
  endif()
endforeach()

foreach(ours theirs IN ZIP_LISTS device off)
  math(EXPR gap "${ours} - ${theirs}")
  if(gap LESS -1 OR gap GREATER 1)
    message(FATAL_ERROR "In hundredths, the differences are ${device}, and with ITK's code ${off}")
  endif()
endforeach()
