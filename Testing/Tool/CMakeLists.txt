add_executable(itkcl-sample-tests ../Harness/Main.cxx SamplesTest.cxx)
target_include_directories(itkcl-sample-tests PRIVATE ../Harness)
target_link_libraries(itkcl-sample-tests PRIVATE ITKCLSamples GTest::gtest)
target_compile_definitions(itkcl-sample-tests PRIVATE ITKCL_MODULES="${PROJECT_SOURCE_DIR}/Modules")
target_compile_options(itkcl-sample-tests PRIVATE -O0)
gtest_discover_tests(itkcl-sample-tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT ${ITKCL_TEST_ENVIRONMENT})

file(CONFIGURE OUTPUT Empty.c CONTENT "int nothing;")
add_library(ITKCLMockNvidiaDriver MODULE ${CMAKE_CURRENT_BINARY_DIR}/Empty.c)
set_target_properties(ITKCLMockNvidiaDriver PROPERTIES
  OUTPUT_NAME nvidia-opencl SUFFIX .so.1 LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/Driver)
add_test(NAME Tool.Commands
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:itkcl-tool> -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/Scratch
    -DNVIDIA_DRIVER_DIR=$<TARGET_FILE_DIR:ITKCLMockNvidiaDriver> -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckCommands.cmake)
set_tests_properties(Tool.Commands PROPERTIES ENVIRONMENT ${ITKCL_TEST_ENVIRONMENT})

# Adds the test `implementation`.`name`, which runs part of a GoogleTest program there.
function(itkcl_run_on implementation name target filter)
  add_test(NAME ${implementation}.${name}
    COMMAND ${CMAKE_COMMAND} -DIMPLEMENTATION=${implementation} -DPROGRAM=$<TARGET_FILE:${target}>
      -DFILTER=${filter} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/RunOn.cmake)
  set_tests_properties(${implementation}.${name} PROPERTIES
    ENVIRONMENT ${ITKCL_TEST_ENVIRONMENT} SKIP_REGULAR_EXPRESSION "^SKIPPED: ")
endfunction()
# Both are slow, so they share out the kinds of device.
itkcl_run_on(PoCL Samples itkcl-sample-tests Samples.PassOnTheDeviceAsItIs)
itkcl_run_on(Oclgrind Samples itkcl-sample-tests Samples.PassWithThePlansForOtherDevices)
foreach(implementation PoCL Oclgrind)
  itkcl_run_on(${implementation} KernelLog itkcl-core-tests KernelLog.*)
endforeach()
itkcl_run_on(PoCL TwoDevices itkcl-core-tests SeveralDevices.*)
# The longest test by far, so it starts first.
set_tests_properties(Oclgrind.Samples PROPERTIES COST 1000)
