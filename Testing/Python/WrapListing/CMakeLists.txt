# Runs the .wrap files without an ITK build tree, and writes each class that they would wrap to wrapped.txt.
# CONFIGURATION is that folder of an installed itk package, which says what ITK has wrapped.
cmake_minimum_required(VERSION 3.24)
project(ListWrappedClasses NONE)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
include(${root}/CMake/FilterList.cmake)
include(${root}/Wrapping/Swig/WrapFilters.cmake)

# Stand-ins for ITK's macros and variables.
macro(itk_wrap_class class)
  set(wrappedClass ${class})
  string(REGEX REPLACE ".*::" "" wrappedName ${class})
endmacro()
macro(itk_wrap_template suffix arguments)
  string(APPEND ITK_WRAP_PYTHON_CONFIGURATION_TEMPLATES
    "('${wrappedName}', '${wrappedClass}', 'itk${wrappedName}${suffix}', False, '${arguments}')\n")
endmacro()
foreach(unneeded itk_end_wrap_class itk_wrap_include itk_wrap_simple_class)
  macro(${unneeded})
  endmacro()
endforeach()
set(ITK_WRAP_IMAGE_DIMS 3)
set(WRAP_ITK_VECTOR_REAL VF)
set(ITKM_IVF33 IVF33)
set(ITKT_IVF33 "itk::Image< itk::Vector< float,3 >,3 >")

itkcl_read_wrapped_classes(${CONFIGURATION} ${MODULES})
itkcl_write_wrap_files(${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR})
foreach(submodule IN LISTS WRAPPER_SUBMODULE_ORDER)
  include(${PROJECT_BINARY_DIR}/${submodule}.wrap)
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/wrapped.txt "${ITK_WRAP_PYTHON_CONFIGURATION_TEMPLATES}")
