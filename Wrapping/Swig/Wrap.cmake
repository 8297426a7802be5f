# Wraps the module for Python. ITK runs this as wrapping/CMakeLists.txt, in the build folder.

include(${CMAKE_CURRENT_LIST_DIR}/../../CMake/FilterList.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/WrapFilters.cmake)

itk_module_config(CLFiltersWrapping ${ITK_MODULE_CLFilters_DEPENDS})
include_directories(${CLFiltersWrapping_INCLUDE_DIRS} ${CLFilters_INCLUDE_DIRS} ${CLFilters_SYSTEM_INCLUDE_DIRS})

itk_wrap_module(CLFilters)
list(APPEND WRAPPER_LIBRARY_LINK_LIBRARIES ITKCL::ITKCL ITKCommon)
itkcl_read_wrapped_classes(${ITK_PYTHON_PACKAGE_DIR}/Configuration ${WRAPPER_LIBRARY_DEPENDS})
itkcl_write_wrap_files(${CMAKE_CURRENT_SOURCE_DIR} ${ITKCL_BINARY_DIR}/include)
itk_auto_load_submodules()

# ITK has CastXML follow only the headers of a module's one include folder.
file(GLOB parsedHeaders ${ITKCL_SOURCE_DIR}/Modules/*/include/itkCL*Base.h ${CMAKE_CURRENT_LIST_DIR}/*.h)
foreach(xml IN LISTS CastXML_OUTPUT_FILES)
  add_custom_command(OUTPUT ${xml} APPEND DEPENDS ${parsedHeaders})
endforeach()
itk_end_wrap_module()

# The work is in the libraries, so optimizing the wrappers at link time would only cost time and memory.
set_target_properties(CLFiltersPython PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
target_compile_options(CLFiltersPython PRIVATE -ffp-contract=off)
target_link_options(CLFiltersPython PRIVATE LINKER:--exclude-libs,ALL)

option(ITKCL_TEST_INSTALLED_WRAPPERS "Test the itk that Python has, in place of that in ITK's build tree" OFF)
if(BUILD_TESTING)
  set(tests ${ITKCL_SOURCE_DIR}/Testing/Python)
  set(path ${tests}/Wrapped)
  if(NOT ITKCL_TEST_INSTALLED_WRAPPERS)
    string(APPEND path :${ITK_WRAP_PYTHON_ROOT_BINARY_DIR})
  endif()
  foreach(test test_filters.py Wrapped/test_wrappers.py)
    cmake_path(GET test STEM name)
    add_test(NAME CLFilters.Python.${name}
      COMMAND ${Python3_EXECUTABLE} -B -m pytest -o addopts= -p no:cacheprovider ${tests}/${test})
    set_tests_properties(CLFilters.Python.${name} PROPERTIES ENVIRONMENT "PYTHONPATH=${path}" LABELS "CLFilters;Python")
  endforeach()
endif()
