# An OpenCL layer, which the loader puts between ITKCL and the driver.
add_library(ITKCLFaultLayer SHARED FaultLayer.cxx)
target_link_libraries(ITKCLFaultLayer PUBLIC OpenCL::OpenCL PRIVATE ${CMAKE_DL_LIBS})

itkcl_add_gtests(itkcl-fault-tests ITKCLHarness ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(itkcl-fault-tests PRIVATE ../Pipeline)
target_link_libraries(itkcl-fault-tests PRIVATE ITKCLFaultLayer ITKCLSamples)

# A locale with a decimal comma, since few machines have one installed.
find_program(ITKCL_LOCALEDEF localedef PATHS /usr/bin NO_DEFAULT_PATH)
set(locales ${CMAKE_CURRENT_BINARY_DIR}/Locales)
if(ITKCL_LOCALEDEF AND NOT EXISTS ${locales}/de_DE)
  file(MAKE_DIRECTORY ${locales})
  execute_process(COMMAND ${ITKCL_LOCALEDEF} -i de_DE -f ISO-8859-1 ${locales}/de_DE ERROR_QUIET)
endif()
target_compile_definitions(itkcl-fault-tests PRIVATE ITKCL_LOCALES="${locales}")
