# Finds what the libraries need, and sets ITKCL_ITK_MODULES from itk-module.cmake.

# In a script of its own, since ITK's macro of the same name must stay as it is.
execute_process(COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_DIR}/ListItkModules.cmake
  ERROR_VARIABLE ITKCL_ITK_MODULES ERROR_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ITKCL_SOURCE_DIR}/itk-module.cmake)

find_package(Threads REQUIRED)
find_package(OpenCL 1.2)
find_path(ITKCL_OPENCL_HPP_DIR CL/opencl.hpp HINTS ${OpenCL_INCLUDE_DIRS})

set(itkVersion 5.4)
if(SKBUILD)
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module Development.SABIModule)
  # Sets `result` to what Python prints for `expression`, in which `itk` is the metadata of PyPI's package.
  function(itkcl_ask_itk_package result expression)
    execute_process(
      COMMAND ${Python_EXECUTABLE} -c "import importlib.metadata as m; itk = m.distribution('itk-core'); print(${expression})"
      OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY
    )
    set(${result} "${answer}" PARENT_SCOPE)
  endfunction()
  itkcl_ask_itk_package(itkVersion "itk.version")
  find_package(ITK ${itkVersion} EXACT QUIET COMPONENTS ${ITKCL_ITK_MODULES})
elseif(NOT ITK_SOURCE_DIR)
  find_package(ITK ${itkVersion} QUIET COMPONENTS ${ITKCL_ITK_MODULES})
endif()

set(missing "")
if(ITK_FOUND)
  foreach(module IN LISTS ITKCL_ITK_MODULES)
    if(NOT module IN_LIST ITK_MODULES_ENABLED)
      string(APPEND missing "  the module ${module} in the ITK of ${ITK_DIR} (configure that with -DModule_${module}=ON)\n")
    endif()
  endforeach()
elseif(NOT ITK_SOURCE_DIR)
  string(APPEND missing "  the headers of ITK ${itkVersion}, with ITKConfig.cmake (conda-forge: libitk-devel=${itkVersion} eigen)\n")
endif()
if(NOT OpenCL_FOUND)
  string(APPEND missing "  OpenCL's headers and loader (conda-forge: opencl-headers ocl-icd; Debian: ocl-icd-opencl-dev)\n")
endif()
if(NOT ITKCL_OPENCL_HPP_DIR)
  string(APPEND missing "  CL/opencl.hpp (conda-forge: clhpp; Debian: opencl-clhpp-headers)\n")
endif()
if(missing)
  message(FATAL_ERROR "ITKCL needs these, which were not found:\n${missing}"
    "Install them and name their prefix in CMAKE_PREFIX_PATH. Or use Utilities/run in a checkout, which installs them.")
endif()

itk_module_config(ITKCL_ITK ${ITKCL_ITK_MODULES})
add_library(ITKCL_ITK INTERFACE)
target_include_directories(ITKCL_ITK SYSTEM INTERFACE "$<BUILD_INTERFACE:${ITKCL_ITK_INCLUDE_DIRS}>")
add_library(ITKCL_OpenCL INTERFACE)

# Each shared library would get its own copy of a static ITK, with its own list of factories. So ours follow ITK's kind.
list(GET ITKCommon_LIBRARIES 0 ITKCL_ITK_COMMON)
get_target_property(ITKCL_LIBRARY_TYPE ${ITKCL_ITK_COMMON} TYPE)
string(REPLACE _LIBRARY "" ITKCL_LIBRARY_TYPE ${ITKCL_LIBRARY_TYPE})

# For a program of ours that reads or writes images: ITK's file formats, and any further ITK modules named.
macro(itkcl_use_itk_io)
  find_package(ITK 5.4 REQUIRED COMPONENTS ${ITKCL_ITK_MODULES} ITKImageIO ${ARGN})
  include_directories(SYSTEM ${ITK_INCLUDE_DIRS})
  include(${ITK_USE_FILE})
endmacro()
