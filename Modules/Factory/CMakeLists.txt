# The top layer, and so the library that programs link: ITKCL::ITKCL.
itkcl_add_library(ITKCLFactory ITKCL)
set_target_properties(ITKCLFactory PROPERTIES OUTPUT_NAME ITKCL)
target_sources(ITKCLFactory PRIVATE src/Catalog.cxx)
target_include_directories(ITKCLFactory PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(ITKCLFactory PUBLIC ITKCLFilters)
itkcl_instantiate_filters(ITKCLFactory FUNCTION AddListedFilters TYPES ${ITKCL_PIXEL_TYPES} DIMENSIONS ${ITKCL_DIMENSIONS})
install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/ITKCL)
