find_package(nanobind CONFIG REQUIRED)

# With nanobind's backend in a package of its own, one wheel serves every Python from 3.11.
nanobind_add_module(_native BACKEND_MODULE nanobind_backend NB_SUPPRESS_WARNINGS Native.cxx)
target_link_libraries(_native PRIVATE ITKCL::ITKCL)
# Were our copies of ITK's templates exported, the modules of itk that load with us would bind to them.
target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)

set_target_properties(_native PROPERTIES INSTALL_RPATH "$ORIGIN:$ORIGIN/../itk")
install(TARGETS _native DESTINATION itkcl)
# CMake's own rewriting would keep the build machine's folders that the compiler and LDFLAGS add.
install(CODE [[
  file(RPATH_SET FILE "${CMAKE_INSTALL_PREFIX}/itkcl/$<TARGET_FILE_NAME:_native>"
    NEW_RPATH "$<TARGET_PROPERTY:_native,INSTALL_RPATH>")
]])

set(loader ${CMAKE_CURRENT_BINARY_DIR}/loader)
add_custom_target(itkcl-loader ALL
  COMMAND ${Python_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/copy_loader.py ${OpenCL_LIBRARY} ${OpenCL_INCLUDE_DIR} ${loader}
  VERBATIM
)
install(DIRECTORY ${loader}/ DESTINATION itkcl)
