# PROGRAM, given IMAGE or none, must say what matches REPORT, and write the same results in FOLDER on the device as with
# ITK's code. DRIVER is itkTestDriver.

foreach(mode device off)
  file(REMOVE_RECURSE ${FOLDER}/${mode})
  execute_process(COMMAND ${CMAKE_COMMAND} -E env ITKCL_MODE=${mode} ${PROGRAM} ${IMAGE} --scales 2 --output ${FOLDER}/${mode}
    OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  if(NOT output MATCHES "${REPORT}")
    message(FATAL_ERROR "The output does not match ${REPORT}:\n${output}")
  endif()
endforeach()

foreach(file vesselness.nii.gz vessels.png)
  execute_process(COMMAND ${DRIVER} --compareIntensityTolerance 1e-6 --no-process
    --compare ${FOLDER}/device/${file} ${FOLDER}/off/${file} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
