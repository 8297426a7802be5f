# itkcl_add_modules(NAME...)
# Builds the folders of Modules/, lowest layer first, into two libraries:
#   ITKCLCore     the .cxx and .cl files of src/, which see no ITK header
#   ITKCLFilters  the files src/itk*.cxx, which do
# A folder is compiled with the headers of the folders before it alone, so no layer can reach upwards.

include(${CMAKE_CURRENT_LIST_DIR}/EmbedKernels.cmake)

# A library that programs know as ITKCL::`name`.
function(itkcl_add_library target name)
  add_library(${target} ${ITKCL_LIBRARY_TYPE})
  add_library(ITKCL::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  )
  target_compile_features(${target} PUBLIC cxx_std_17)
  target_include_directories(${target} INTERFACE $<INSTALL_INTERFACE:${ITKCL_INSTALL_INCLUDEDIR}>)
  itkcl_export(${target} ${name})
endfunction()

function(itkcl_add_modules)
  itkcl_export(ITKCL_OpenCL OpenCL)
  itkcl_export(ITKCL_ITK ITK)

  itkcl_add_library(ITKCLCore Core)
  target_link_libraries(ITKCLCore PUBLIC ITKCL_OpenCL)
  # The copy threads run this library's code until the process ends, so it is never unloaded.
  target_link_options(ITKCLCore PRIVATE LINKER:-z,nodelete LINKER:--version-script=${PROJECT_SOURCE_DIR}/CMake/Core.map)

  itkcl_add_library(ITKCLFilters Filters)
  target_link_libraries(ITKCLFilters PUBLIC ITKCLCore ITKCL_ITK)

  set(below ITKCL_OpenCL)
  foreach(module IN LISTS ARGN)
    set(folder ${PROJECT_SOURCE_DIR}/Modules/${module})
    file(GLOB kernels CONFIGURE_DEPENDS ${folder}/src/*.cl)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/src/*.cxx)
    file(GLOB itkSources CONFIGURE_DEPENDS ${folder}/src/itk*.cxx)
    list(REMOVE_ITEM sources ${itkSources} "")

    add_library(ITKCL${module} OBJECT ${sources})
    target_include_directories(ITKCL${module} PUBLIC ${folder}/include)
    target_link_libraries(ITKCL${module} PUBLIC ${below})
    itkcl_embed_kernels(ITKCL${module} ${kernels})
    target_sources(ITKCLCore PRIVATE $<TARGET_OBJECTS:ITKCL${module}>)
    set(below ITKCL${module})

    if(itkSources)
      add_library(ITKCL${module}Adapters OBJECT ${itkSources})
      target_link_libraries(ITKCL${module}Adapters PRIVATE ITKCL${module} ITKCL_ITK)
      target_sources(ITKCLFilters PRIVATE $<TARGET_OBJECTS:ITKCL${module}Adapters>)
    endif()

    set(headers ${folder}/include ${CMAKE_CURRENT_BINARY_DIR}/ITKCL${module}Kernels)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/ITKCL${module}Kernels)
    foreach(directory IN LISTS headers)
      target_include_directories(ITKCLCore INTERFACE $<BUILD_INTERFACE:${directory}>)
      install(DIRECTORY ${directory}/ DESTINATION ${ITKCL_INSTALL_INCLUDEDIR})
    endforeach()
  endforeach()
endfunction()
