cmake_minimum_required(VERSION 3.24)
project(ITKCL VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(GNUInstallDirs)
include(CMake/Dependencies.cmake)

# Each way to build fills in the targets ITKCL_ITK and ITKCL_OpenCL, says where files go, and defines
# itkcl_export(TARGET NAME), which hands a library to that way's users.
set(standsAlone OFF)
if(SKBUILD)
  include(CMake/ItkWheel.cmake)
elseif(ITK_SOURCE_DIR OR EXISTS ${ITK_CMAKE_DIR}/ITKModuleExternal.cmake)
  include(CMake/ItkModule.cmake)
else()
  include(CMake/Package.cmake)
  set(standsAlone ${PROJECT_IS_TOP_LEVEL})
endif()

option(ITKCL_BUILD_TOOL "Build the command itkcl" ${standsAlone})
option(ITKCL_BUILD_EXAMPLES "Build the examples" ${standsAlone})
option(ITKCL_BUILD_TESTING "Build the tests in C++ and the benchmark" OFF)

set(CMAKE_INSTALL_RPATH "$ORIGIN" "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}")
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# Host arithmetic must round as the kernels' does.
add_compile_options(-ffp-contract=off -Wall -Wextra)
add_link_options(LINKER:--as-needed)

include(CMake/Modules.cmake)
include(CMake/FilterList.cmake)

# A wheel, which pyproject.toml builds, holds the Python package and nothing else.
if(SKBUILD)
  add_subdirectory(Modules EXCLUDE_FROM_ALL)
  add_subdirectory(Wrapping/Python)
  return()
endif()

add_subdirectory(Modules)

if(ITKCL_BUILD_TOOL OR ITKCL_BUILD_TESTING)
  add_subdirectory(Utilities/Tool)
endif()
if(ITKCL_BUILD_EXAMPLES OR ITKCL_BUILD_TESTING)
  add_subdirectory(Examples)
endif()
if(ITKCL_BUILD_TESTING OR (BUILD_TESTING AND TARGET CLFilters-all))
  add_subdirectory(Testing/Module)
endif()
if(ITKCL_BUILD_TESTING)
  enable_testing()
  add_subdirectory(Testing)
endif()
