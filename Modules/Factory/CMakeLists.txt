# The top layer, and so the library that programs link: ITKCL::ITKCL.
itkcl_add_library(ITKCLFactory ITKCL)
set_target_properties(ITKCLFactory PROPERTIES OUTPUT_NAME ITKCL)
target_sources(ITKCLFactory PRIVATE src/Catalog.cxx src/Substitution.cxx)
target_include_directories(ITKCLFactory PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(ITKCLFactory PUBLIC ITKCLFilters)
target_link_options(ITKCLFactory PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/src/Exports.map)
itkcl_instantiate_filters(ITKCLFactory FUNCTION AddListedFilters TYPES ${ITKCL_PIXEL_TYPES} DIMENSIONS ${ITKCL_DIMENSIONS})
install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ITKCL)

# The plug-in is alone in its folder, since ITK loads every library there. A static ITK has nothing to plug into.
get_target_property(itkLibraryType ITKCommon TYPE)
if(itkLibraryType STREQUAL "SHARED_LIBRARY" AND NOT SKBUILD)
  add_library(ITKCLPlugin MODULE src/Plugin.cxx)
  add_dependencies(ITKCLPlugin ITKCLFactory)
  target_include_directories(ITKCLPlugin SYSTEM PRIVATE ${ITK_INCLUDE_DIRS})
  target_link_libraries(ITKCLPlugin PRIVATE ${CMAKE_DL_LIBS})
  target_compile_definitions(ITKCLPlugin PRIVATE
    ITKCL_ITK_VERSION="${ITK_VERSION_MAJOR}.${ITK_VERSION_MINOR}.${ITK_VERSION_PATCH}"
    ITKCL_ITK_COMMON="$<TARGET_SONAME_FILE_NAME:ITKCommon>"
    ITKCL_LIBRARY="$<TARGET_SONAME_FILE_NAME:ITKCLFactory>"
  )
  set_target_properties(ITKCLPlugin PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/itkcl
    BUILD_WITH_INSTALL_RPATH ON
    INSTALL_RPATH "$ORIGIN/.."
  )
  install(TARGETS ITKCLPlugin LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/itkcl)
endif()
