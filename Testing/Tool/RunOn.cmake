# Runs the GoogleTest PROGRAM, with FILTER, on IMPLEMENTATION: PoCL or Oclgrind. Says SKIPPED if that is not installed.

set(command ${PROGRAM} --gtest_filter=${FILTER})
if(IMPLEMENTATION STREQUAL "PoCL")
  find_file(installed pocl.icd PATHS /etc/OpenCL/vendors)
  set(ENV{OCL_ICD_VENDORS} ${installed})
  set(ENV{ITKCL_DEVICE} "Portable Computing Language")
  set(ENV{POCL_DEVICES} "pthread pthread")
else()
  find_program(installed oclgrind)
  set(ENV{ITKCL_DEVICE} Oclgrind)
  # No cache, since its keys would not know the options below.
  set(ENV{ITKCL_CACHE_DIR} /dev/null)
  # Oclgrind 21.10 cannot run all that LLVM makes of `restrict`, or makes at -O2.
  list(PREPEND command ${installed} --data-races --uniform-writes --check-api --max-errors 10
    --local-mem-size 49152 --build-options "-O1 -Drestrict=")
endif()
if(NOT installed)
  message("SKIPPED: ${IMPLEMENTATION} is not installed")
  return()
endif()

# Oclgrind's findings go to stderr, and leave the exit status alone.
execute_process(COMMAND ${command} RESULT_VARIABLE status ERROR_VARIABLE errors)
string(REGEX REPLACE "[0-9]+ warnings? generated.\n" "" errors "${errors}")
if(NOT status EQUAL 0 OR NOT errors STREQUAL "")
  message(FATAL_ERROR "${PROGRAM} ended with ${status}.\n${errors}")
endif()
