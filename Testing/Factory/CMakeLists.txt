itkcl_write_filter_table(${CMAKE_CURRENT_BINARY_DIR}/filters.md)
set(tables ${CMAKE_CURRENT_BINARY_DIR}/filters.md ${PROJECT_SOURCE_DIR}/docs/filters.md)
add_custom_target(itkcl-filter-table COMMAND ${CMAKE_COMMAND} -E copy ${tables})
add_test(NAME Docs.FilterTableIsCurrent COMMAND ${CMAKE_COMMAND} -E compare_files ${tables})
