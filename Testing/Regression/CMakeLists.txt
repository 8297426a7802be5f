itkcl_use_itk_io()
find_program(ITKCL_TEST_DRIVER itkTestDriver HINTS ${ITK_DIR}/../../../bin ${ITK_DIR}/bin REQUIRED)

itkcl_glob_for_families(steps *Steps.cxx)
add_executable(itkcl-apply Apply.cxx ${steps})
target_link_libraries(itkcl-apply PRIVATE ITKCLHarness ${ITK_LIBRARIES})
target_compile_options(itkcl-apply PRIVATE -O0)

function(itkcl_device_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${ITKCL_TEST_ENVIRONMENT};ITKCL_MODE=device")
endfunction()

# itkcl_image_test(NAME BASELINE TOLERANCE INPUT TYPE STEP...); see Apply.cxx for the last three.
function(itkcl_image_test name baseline tolerance input type)
  cmake_path(GET baseline EXTENSION LAST_ONLY extension)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}${extension})
  itkcl_device_test(${name} ${ITKCL_TEST_DRIVER} --compareIntensityTolerance ${tolerance} --compare ${baseline} ${output}
    $<TARGET_FILE:itkcl-apply> ${input} ${type} ${output} ${ARGN})
endfunction()

# The target itkcl-baselines makes the baselines of these cases again, with ITK's CPU code.
add_custom_target(itkcl-baselines)
function(itkcl_generated_case name input type)
  set(baseline ${CMAKE_CURRENT_SOURCE_DIR}/Baseline/${name}.mha)
  itkcl_image_test(Regression.${name} ${baseline} 0 ${input} ${type} ${ARGN})
  add_custom_command(TARGET itkcl-baselines POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E env ITKCL_MODE=off $<TARGET_FILE:itkcl-apply> ${input} ${type} ${baseline} ${ARGN})
endfunction()

itkcl_glob_for_families(families Cases/*.cmake)
foreach(family IN LISTS families)
  include(${family})
endforeach()

include(DemoTests.cmake)
include(ItkCases.cmake)
include(VesselsTests.cmake)
