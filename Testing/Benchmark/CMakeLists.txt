find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB cases CONFIGURE_DEPENDS *Cases.cxx)
add_executable(itkcl-benchmark Case.cxx Main.cxx Measure.cxx Report.cxx Workloads.cxx ${cases})
target_link_libraries(itkcl-benchmark PRIVATE ITKCL::ITKCL benchmark::benchmark CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_options(itkcl-benchmark PRIVATE -O1)

add_test(NAME Benchmark.ReportsAndCompares
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:itkcl-benchmark> -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckReports.cmake)
set_tests_properties(Benchmark.ReportsAndCompares PROPERTIES ENVIRONMENT ${ITKCL_TEST_ENVIRONMENT})
