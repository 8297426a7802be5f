# The build against an installed ITK. It installs what find_package(ITKCL) reads.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(ITKCL_INSTALL_INCLUDEDIR ${CMAKE_INSTALL_INCLUDEDIR}/ITKCL)

function(itkcl_export target name)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS ${target} EXPORT ITKCLTargets)
endfunction()

# ITKCLConfig.cmake finds both again.
target_link_libraries(ITKCL_ITK INTERFACE "$<BUILD_INTERFACE:${ITKCL_ITK_LIBRARIES}>")
target_link_libraries(ITKCL_OpenCL INTERFACE OpenCL::OpenCL Threads::Threads)

include(CMakePackageConfigHelpers)
set(packageDirectory ${CMAKE_INSTALL_LIBDIR}/cmake/ITKCL)

configure_package_config_file(CMake/ITKCLConfig.cmake.in ITKCLConfig.cmake INSTALL_DESTINATION ${packageDirectory})
write_basic_package_version_file(ITKCLConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT ITKCLTargets NAMESPACE ITKCL:: DESTINATION ${packageDirectory})
install(
  FILES ${PROJECT_BINARY_DIR}/ITKCLConfig.cmake ${PROJECT_BINARY_DIR}/ITKCLConfigVersion.cmake CMake/EmbedKernels.cmake
  DESTINATION ${packageDirectory}
)
install(FILES LICENSE TYPE DOC)
