if(NOT TARGET ITKCLPlugin)
  return()
endif()
set(pluginFolder $<TARGET_FILE_DIR:ITKCLPlugin>)

function(itkcl_plugin_test name pattern)
  add_test(NAME Plugin.${name} COMMAND ${ARGN})
  set_tests_properties(Plugin.${name} PROPERTIES
    ENVIRONMENT "${ITKCL_TEST_ENVIRONMENT};ITK_AUTOLOAD_PATH=${pluginFolder};ITKCL_MODE=device;ITKCL_LOG=1"
    PASS_REGULAR_EXPRESSION "${pattern}")
endfunction()

add_executable(plain-itk-program PlainProgram.cxx)
target_link_libraries(plain-itk-program PRIVATE ITKCL_ITK)
target_compile_options(plain-itk-program PRIVATE -O0)
itkcl_plugin_test(RunsAnUnchangedProgramOnTheDevice
  "^itkcl: MedianImageFilter: device [^\n]*\nMedianImageFilter gave 7\n$" plain-itk-program)

# Stand-ins for other ITKs, each of which the plug-in must refuse in one line.
function(itkcl_foreign_itk name type version reason)
  add_library(foreign-${name} ${type} ForeignItk.cxx)
  target_compile_definitions(foreign-${name} PRIVATE VERSION="${version}")
  target_link_libraries(foreign-${name} PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(foreign-${name} PROPERTIES
    OUTPUT_NAME ITKCommon-${ITK_VERSION_MAJOR}.${ITK_VERSION_MINOR}
    SOVERSION 1
    ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_executable(foreign-${name}-program ForeignProgram.cxx)
  target_link_libraries(foreign-${name}-program PRIVATE foreign-${name})
  # Its folder must come before that of the real ITK, which the environment's linker flags name.
  target_link_options(foreign-${name}-program PRIVATE LINKER:--enable-new-dtags)
  itkcl_plugin_test(Refuses${name} "^itkcl: not loaded: [^\n]*${reason}\n$"
    ${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=${CMAKE_CURRENT_BINARY_DIR}/${name}
    $<TARGET_FILE:foreign-${name}-program> $<TARGET_FILE:ITKCLPlugin>)
endfunction()

set(ourVersion ${ITK_VERSION_MAJOR}.${ITK_VERSION_MINOR}.${ITK_VERSION_PATCH})
itkcl_foreign_itk(AnotherVersion SHARED 5.4.99 "uses ITK 5.4.99")
itkcl_foreign_itk(AnotherAbi SHARED ${ourVersion} "built with ITK_LEGACY_REMOVE")
itkcl_foreign_itk(AStaticItk STATIC ${ourVersion} "links its ITK statically")

# Unmodified SimpleITK and ANTs, where the environment of clients.yml exists.
set(ITKCL_CLIENTS_DIR "$ENV{ITKCL_CLIENTS_DIR}" CACHE PATH "A conda environment made from Testing/Plugin/clients.yml")
if(ITKCL_CLIENTS_DIR)
  add_test(NAME Plugin.Clients
    COMMAND ${ITKCL_CLIENTS_DIR}/bin/python -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/test_clients.py)
  set_tests_properties(Plugin.Clients PROPERTIES
    ENVIRONMENT "${ITKCL_TEST_ENVIRONMENT};ITKCL_PLUGIN_DIR=${pluginFolder};ITKCL_TEST_DATA=${ITKCL_TEST_DATA}")
endif()
