# Finds what the libraries need. Sets ITKCL_ITK_MODULES from itk-module.cmake, and makes ITKCL_ITK, a target for them.

function(itkcl_read_module_dependencies)
  macro(itk_module)
    cmake_parse_arguments(module "ENABLE_SHARED;EXCLUDE_FROM_DEFAULT" "DESCRIPTION" "DEPENDS" ${ARGN})
  endmacro()
  include(${PROJECT_SOURCE_DIR}/itk-module.cmake)
  set(ITKCL_ITK_MODULES ${module_DEPENDS} PARENT_SCOPE)
endfunction()
itkcl_read_module_dependencies()

find_package(Threads REQUIRED)
find_package(OpenCL 1.2 REQUIRED)
find_path(ITKCL_OPENCL_HPP_DIR CL/opencl.hpp HINTS ${OpenCL_INCLUDE_DIRS} REQUIRED)
find_package(ITK 5.4 REQUIRED COMPONENTS ${ITKCL_ITK_MODULES})

add_library(ITKCL_ITK INTERFACE)
target_include_directories(ITKCL_ITK SYSTEM INTERFACE ${ITK_INCLUDE_DIRS})
target_link_libraries(ITKCL_ITK INTERFACE ${ITK_LIBRARIES})

# For a program of ours that reads or writes images: ITK's file formats, and any further ITK modules named.
macro(itkcl_use_itk_io)
  find_package(ITK 5.4 REQUIRED COMPONENTS ${ITKCL_ITK_MODULES} ITKImageIO ${ARGN})
  include_directories(SYSTEM ${ITK_INCLUDE_DIRS})
  include(${ITK_USE_FILE})
endmacro()
