cmake_minimum_required(VERSION 3.24)
project(ITKCL VERSION 0.1.0 LANGUAGES C CXX)

option(ITKCL_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(ITKCL_BUILD_TESTING "Build the tests and the benchmark" OFF)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(GNUInstallDirs)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_INSTALL_RPATH "$ORIGIN" "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}")
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# Host arithmetic must round as the kernels' does.
add_compile_options(-ffp-contract=off -Wall -Wextra)
add_link_options(LINKER:--as-needed)

include(CMake/Dependencies.cmake)
include(CMake/Modules.cmake)
include(CMake/FilterList.cmake)

# A wheel, which pyproject.toml builds, holds the Python package and nothing else.
if(SKBUILD)
  add_subdirectory(Modules EXCLUDE_FROM_ALL)
  add_subdirectory(Wrapping/Python)
  return()
endif()

add_subdirectory(Modules)
include(CMake/Package.cmake)

if((PROJECT_IS_TOP_LEVEL AND NOT SKBUILD) OR ITKCL_BUILD_TESTING)
  add_subdirectory(Utilities/Tool)
endif()
if(ITKCL_BUILD_EXAMPLES OR ITKCL_BUILD_TESTING)
  add_subdirectory(Examples)
endif()
if(ITKCL_BUILD_TESTING)
  enable_testing()
  add_subdirectory(Testing)
endif()
