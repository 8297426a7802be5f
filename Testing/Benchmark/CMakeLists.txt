find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
itkcl_use_itk_io()

itkcl_glob_for_families(cases *Cases.cxx)
add_executable(itkcl-benchmark
  Balls.cxx Case.cxx FilterSeries.cxx Given.cxx Main.cxx Measure.cxx ReadTissue.cxx Report.cxx Workloads.cxx ${cases})
target_link_libraries(itkcl-benchmark
  PRIVATE ITKCL::ITKCL ${ITK_LIBRARIES} benchmark::benchmark CLI11::CLI11 nlohmann_json::nlohmann_json)
# What is timed is in the libraries, but for the interpolators and transforms that ITK's resampling calls.
target_compile_options(itkcl-benchmark PRIVATE -O0)
set_source_files_properties(Workloads.cxx ResamplingCases.cxx PROPERTIES COMPILE_OPTIONS -O2)

add_test(NAME Benchmark.HasEveryListedFilter COMMAND itkcl-benchmark --check-coverage)
add_test(NAME Benchmark.ReportsAndCompares
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:itkcl-benchmark> -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckReports.cmake)
set_tests_properties(Benchmark.ReportsAndCompares PROPERTIES ENVIRONMENT ${ITKCL_TEST_ENVIRONMENT})
