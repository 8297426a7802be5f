# Installs BUILD under SCRATCH, and runs the tool, the project in this folder and the example filter from there.

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(build_and_run source program)
  run(${CMAKE_COMMAND} -E env --unset=CMAKE_PREFIX_PATH
    ${CMAKE_COMMAND} -S ${source} -B ${SCRATCH}/${program}
    -DCMAKE_PREFIX_PATH=${SCRATCH}/prefix -DCMAKE_CXX_COMPILER=${COMPILER})
  run(${CMAKE_COMMAND} --build ${SCRATCH}/${program})
  run(${SCRATCH}/${program}/${program})
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH}/prefix)
run(${SCRATCH}/prefix/bin/itkcl devices)
build_and_run(${CMAKE_CURRENT_LIST_DIR} app)
build_and_run(${CMAKE_CURRENT_LIST_DIR}/../../Examples/ExternalFilter noise)
