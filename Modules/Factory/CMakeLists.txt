# The top layer, and so the library that programs link: ITKCL::ITKCL.
itkcl_add_library(ITKCLFactory ITKCL)
set_target_properties(ITKCLFactory PROPERTIES OUTPUT_NAME ITKCL)
target_sources(ITKCLFactory PRIVATE src/Catalog.cxx src/Substitution.cxx)
target_include_directories(ITKCLFactory PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(ITKCLFactory PUBLIC ITKCLFilters PRIVATE ${CMAKE_DL_LIBS})
target_link_options(ITKCLFactory PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/src/Exports.map)
install(DIRECTORY include/ DESTINATION ${ITKCL_INSTALL_INCLUDEDIR})

# Each family is a library that the catalog loads on demand. In a static build they are part of the factory.
set(familyFolder itkcl-${PROJECT_VERSION}-filters)
target_compile_definitions(ITKCLFactory PRIVATE ITKCL_FAMILY_FOLDER="${familyFolder}")
set(declarations "")
set(rows "")
foreach(family IN LISTS ITKCL_BUILT_FAMILIES)
  set(target ITKCL${family}Family)
  if(ITKCL_LIBRARY_TYPE STREQUAL "STATIC")
    add_library(${target} OBJECT)
    target_sources(ITKCLFactory PRIVATE $<TARGET_OBJECTS:${target}>)
    string(APPEND declarations "extern \"C\" void itkclAdd${family}(itkcl::Catalog &);\n")
    set(addTo itkclAdd${family})
  else()
    add_library(${target} MODULE)
    add_dependencies(ITKCLFactory ${target})
    target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/src/FamilyExports.map LINKER:-z,defs)
    set_target_properties(${target} PROPERTIES
      PREFIX ""
      OUTPUT_NAME ${family}
      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/${familyFolder}
      INSTALL_RPATH "$ORIGIN/.."
    )
    install(TARGETS ${target} LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/${familyFolder})
    set(addTo nullptr)
  endif()
  target_include_directories(${target} PRIVATE include)
  target_link_libraries(${target} PRIVATE ITKCLFilters)
  if(NOT ITKCL_OPTIMIZE_ITK_CODE)
    target_compile_options(${target} PRIVATE -O0)
  else()
    target_compile_options(${target} PRIVATE ${ITKCL_${family}_OPTIONS})
  endif()
  itkcl_instantiate_family(${target} ${family} TYPES itkclAdd${family})

  set(classes "")
  foreach(name IN LISTS ITKCL_${family}_FILTERS)
    string(LENGTH ${ITKCL_${name}_CLASS} length)
    string(APPEND classes "\"${length}${ITKCL_${name}_CLASS}\", ")
  endforeach()
  string(APPEND rows "    { \"${family}\", { ${classes}}, ${addTo} },\n")
endforeach()
configure_file(src/Families.cxx.in Families.cxx @ONLY)
target_sources(ITKCLFactory PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/Families.cxx)
target_include_directories(ITKCLFactory PRIVATE src)

# The plug-in is alone in its folder, since ITK loads every library there. A static ITK has nothing to plug into.
if(ITKCL_LIBRARY_TYPE STREQUAL "SHARED")
  add_library(ITKCLPlugin MODULE src/Plugin.cxx)
  add_dependencies(ITKCLPlugin ITKCLFactory)
  target_include_directories(ITKCLPlugin SYSTEM PRIVATE ${ITKCL_ITK_INCLUDE_DIRS})
  target_link_libraries(ITKCLPlugin PRIVATE ${CMAKE_DL_LIBS})
  target_compile_definitions(ITKCLPlugin PRIVATE
    ITKCL_ITK_VERSION="${ITK_VERSION_MAJOR}.${ITK_VERSION_MINOR}.${ITK_VERSION_PATCH}"
    ITKCL_ITK_COMMON="$<TARGET_SONAME_FILE_NAME:${ITKCL_ITK_COMMON}>"
    ITKCL_LIBRARY="$<TARGET_SONAME_FILE_NAME:ITKCLFactory>"
  )
  set_target_properties(ITKCLPlugin PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/itkcl
    BUILD_WITH_INSTALL_RPATH ON
    INSTALL_RPATH "$ORIGIN/.."
  )
  install(TARGETS ITKCLPlugin LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/itkcl)
endif()
