# A script that prints the DEPENDS of itk-module.cmake, as a CMake list on standard error.

macro(itk_module)
  cmake_parse_arguments(module "ENABLE_SHARED;EXCLUDE_FROM_DEFAULT" "DESCRIPTION" "DEPENDS" ${ARGN})
  message("${module_DEPENDS}")
endmacro()
include(${CMAKE_CURRENT_LIST_DIR}/../itk-module.cmake)
