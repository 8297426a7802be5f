# PROGRAM, given IMAGE or none, must write the same files in FOLDER on the device as with ITK's code, and a table that
# matches TABLE.

foreach(mode device off)
  file(REMOVE_RECURSE ${FOLDER}/${mode})
  execute_process(COMMAND ${CMAKE_COMMAND} -E env ITKCL_MODE=${mode} ${PROGRAM} ${IMAGE} --output ${FOLDER}/${mode}
    COMMAND_ERROR_IS_FATAL ANY)
endforeach()

foreach(file labels.nii.gz nuclei.csv overlay.png)
  file(SHA256 ${FOLDER}/device/${file} ours)
  file(SHA256 ${FOLDER}/off/${file} theirs)
  if(NOT ours STREQUAL theirs)
    message(FATAL_ERROR "${file} differs from ITK's")
  endif()
endforeach()

file(READ ${FOLDER}/device/nuclei.csv table)
if(NOT table MATCHES "${TABLE}")
  message(FATAL_ERROR "The table does not match ${TABLE}:\n${table}")
endif()
