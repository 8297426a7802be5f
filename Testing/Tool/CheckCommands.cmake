# Runs PROGRAM, the tool, as a user would. NVIDIA_DRIVER_DIR holds an empty library with the name of NVIDIA's driver.

# run(STATUS PATTERN ARGUMENT...) expects that status and that pattern in the output, which it leaves in `output`.
function(run status pattern)
  execute_process(COMMAND ${PROGRAM} ${ARGN} RESULT_VARIABLE actual OUTPUT_VARIABLE output ERROR_VARIABLE errors)
  if(NOT actual EQUAL status OR NOT "${output}${errors}" MATCHES "${pattern}")
    message(FATAL_ERROR "itkcl ${ARGN} should give ${status} and \"${pattern}\", but gave ${actual}:\n${output}${errors}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH}/vendors)

run(0 "" devices --json)
string(JSON chosen GET "${output}" chosen 0)
run(0 "\n\\* ${chosen}: .*Filters run on device ${chosen}: " devices)
run(1 "No device is chosen: no OpenCL device matches \"abacus\"" devices --device abacus)

run(0 "Median<int16,int16> 3D SetRadius\\(1\\): ok\n.* 0 skipped, 0 failed" check)
run(1 "no sample has \"abacus\"" check --only abacus)
set(ENV{ITKCL_MEMORY_LIMIT} 1K)
run(1 "FAILED: [^\n]*ITKCL_MEMORY_LIMIT" check --only Median)
set(ENV{ITKCL_MEMORY_LIMIT})

set(ENV{ITKCL_CACHE_DIR} "${SCRATCH}/a cache")
run(0 "\nTransform( +[0-9]+)+  .1/1. .*programs compiled: 1, found in the cache: 0" kernels --quick --only BinaryThreshold)
run(0 "a cache: [1-9] entries" cache)
set(ENV{ITKCL_PROFILE} ${SCRATCH}/trace.json)
run(0 "programs compiled: 0, found in the cache: 1.*\nBinaryThresholdImageFilter\n.*kernel +Transform" kernels --quick --only BinaryThreshold)
set(ENV{ITKCL_PROFILE})
run(0 "a cache: 0 entries" cache --clear)

set(ENV{OCL_ICD_VENDORS} ${SCRATCH}/vendors)
set(ENV{OCL_ICD_FILENAMES})
set(ENV{ITKCL_DEVICE})
set(ENV{LD_LIBRARY_PATH} ${NVIDIA_DRIVER_DIR}:$ENV{LD_LIBRARY_PATH})
run(1 "there is no OpenCL device.*installed but not registered.*nvidia.icd" devices)
