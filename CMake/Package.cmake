# Installs what find_package(ITKCL) reads.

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
