find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

itkcl_glob_for_families(cases *Cases.cxx)
add_executable(itkcl-benchmark Case.cxx Main.cxx Measure.cxx Report.cxx Workloads.cxx ${cases})
target_link_libraries(itkcl-benchmark PRIVATE ITKCL::ITKCL benchmark::benchmark CLI11::CLI11 nlohmann_json::nlohmann_json)
# What is timed is in the libraries, so only the making of workloads needs the optimizer.
target_compile_options(itkcl-benchmark PRIVATE -O0)
set_source_files_properties(Workloads.cxx PROPERTIES COMPILE_OPTIONS -O2)

add_test(NAME Benchmark.ReportsAndCompares
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:itkcl-benchmark> -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckReports.cmake)
set_tests_properties(Benchmark.ReportsAndCompares PROPERTIES ENVIRONMENT ${ITKCL_TEST_ENVIRONMENT})
