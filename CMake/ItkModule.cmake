# The build as ITK's module CLFilters: inside ITK's source tree, or outside it against an ITK build tree.

# ITK's style checks would download their tools, and look for folders that this module does not have.
set(ITK_USE_KWSTYLE OFF)
set(ITK_USE_CLANG_FORMAT OFF)

file(GLOB CLFilters_INCLUDE_DIRS ${ITKCL_SOURCE_DIR}/Modules/*/include)
set(CLFilters_SYSTEM_INCLUDE_DIRS ${OpenCL_INCLUDE_DIRS})
set(CLFilters_LIBRARIES ITKCLFactory)
file(MAKE_DIRECTORY ${ITKCL_BINARY_DIR}/include)
if(ITK_WRAP_PYTHON AND ITK_WRAPPING)
  # Inside ITK, CastXML has one list of folders for all modules, which it takes from these.
  list(APPEND CLFilters_INCLUDE_DIRS ${ITKCL_SOURCE_DIR}/Wrapping/Swig ${ITKCL_BINARY_DIR}/include)
endif()

if(ITK_SOURCE_DIR)
  itk_module_impl()
else()
  set(CLFilters_SOURCE_DIR ${ITKCL_SOURCE_DIR})
  set(CLFilters_BINARY_DIR ${ITKCL_BINARY_DIR})
  list(APPEND CMAKE_MODULE_PATH ${ITK_CMAKE_DIR})
  include(ITKModuleExternal)
  install(EXPORT ${CLFilters-targets} DESTINATION ${ITK_INSTALL_PACKAGE_DIR}/Modules/Targets COMPONENT Development)
endif()

# ITK has given every target every header, but each of our layers sees only those that it may use.
set_property(DIRECTORY PROPERTY INCLUDE_DIRECTORIES "")

set(CMAKE_INSTALL_BINDIR ${ITK_INSTALL_RUNTIME_DIR})
set(CMAKE_INSTALL_LIBDIR ${ITK_INSTALL_LIBRARY_DIR})
set(ITKCL_INSTALL_INCLUDEDIR ${ITK_INSTALL_INCLUDE_DIR})

function(itkcl_export target name)
  itk_module_target_label(${target})
  itk_module_target_export(${target})
  itk_module_target_install(${target})
endfunction()

# OpenCL goes by its path, since find_package(ITK) loads every module, in programs that have no use for OpenCL too.
target_link_libraries(ITKCL_ITK INTERFACE ${ITKCL_ITK_LIBRARIES})
target_link_libraries(ITKCL_OpenCL INTERFACE ${OpenCL_LIBRARIES} ${CMAKE_THREAD_LIBS_INIT})
target_include_directories(ITKCL_OpenCL SYSTEM INTERFACE $<BUILD_INTERFACE:${OpenCL_INCLUDE_DIR}>)

# ITK wraps what is in the folder wrapping/ of a module's source. Ours is made from the filter list, so it is given the
# build folder as the source.
if(ITK_WRAP_PYTHON AND ITK_WRAPPING)
  file(CONFIGURE OUTPUT ${ITKCL_BINARY_DIR}/wrapping/CMakeLists.txt
    CONTENT "include(\"@ITKCL_SOURCE_DIR@/Wrapping/Swig/Wrap.cmake\")\n" @ONLY)
  if(ITK_SOURCE_DIR)
    set(CLFilters_SOURCE_DIR ${ITKCL_BINARY_DIR} PARENT_SCOPE)
  elseif(CLFilters_WRAP_PYTHON)
    set(CLFilters_SOURCE_DIR ${ITKCL_BINARY_DIR})
    set(EXTERNAL_WRAP_ITK_PROJECT ON)
    add_subdirectory(${ITK_CMAKE_DIR}/../Wrapping ${ITKCL_BINARY_DIR}/ItkWrapping)
  endif()
endif()
