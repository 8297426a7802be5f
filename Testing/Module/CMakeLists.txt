# What ITK asks of any module. It needs no library beyond the module's own.

# Each public header compiles alone, with the headers of its own layer and of those below it.
add_custom_target(itkcl-header-test ALL)
file(GLOB folders ${ITKCL_SOURCE_DIR}/Modules/*/include)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH layer)
  cmake_path(GET layer FILENAME layer)
  set(target ITKCL${layer}Headers)
  add_library(${target} OBJECT)
  add_dependencies(itkcl-header-test ${target})
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE ITKCL${layer})
  if(NOT layer MATCHES "Runtime|Primitives")
    target_link_libraries(${target} PRIVATE ITKCL_ITK)
  endif()

  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.h)
  foreach(header IN LISTS headers)
    itkcl_add_generated_source(${target} ${header} ${header} "")
  endforeach()
endforeach()

if(TARGET CLFilters-all)
  add_test(NAME CLFilters.IsAComponentOfItk
    COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${ITKCL_SOURCE_DIR}/Testing/Package ${CMAKE_CURRENT_BINARY_DIR}/Package
      --build-generator ${CMAKE_GENERATOR}
      --build-options -DAS_ITK_MODULE=ON -DITK_DIR=${ITK_BINARY_DIR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
      --test-command app)
  set_tests_properties(CLFilters.IsAComponentOfItk PROPERTIES LABELS CLFilters)
endif()
