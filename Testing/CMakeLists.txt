set(ITKCL_TEST_DATA ${PROJECT_SOURCE_DIR}/../shared/data
  CACHE PATH "Real images and ITK's regression cases. Their tests are added if this folder exists.")

# Tests keep their kernels apart from the user's. Utilities/run names a folder that outlasts the checkout.
set(ITKCL_TEST_KERNELS "$ENV{ITKCL_TEST_KERNELS}" CACHE PATH "The tests' kernel cache; if empty, one in the build folder")
if(NOT ITKCL_TEST_KERNELS)
  set(ITKCL_TEST_KERNELS ${PROJECT_BINARY_DIR}/kernel-cache)
endif()
set(ITKCL_TEST_ENVIRONMENT "ITKCL_CACHE_DIR=${ITKCL_TEST_KERNELS}")

find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# The listed filters, with their TEST_TYPES too.
add_library(ITKCLTestCatalog STATIC Harness/TestCatalog.cxx)
target_include_directories(ITKCLTestCatalog PUBLIC Harness)
target_link_libraries(ITKCLTestCatalog PUBLIC ITKCL::ITKCL)
target_compile_options(ITKCLTestCatalog PRIVATE -O0)
set(declarations "")
set(calls "")
foreach(family IN LISTS ITKCL_BUILT_FAMILIES)
  itkcl_instantiate_family(ITKCLTestCatalog ${family} TEST_TYPES itkclAddTest${family})
  string(APPEND declarations "extern \"C\" void itkclAddTest${family}(itkcl::Catalog &);\n")
  string(APPEND calls "  itkclAddTest${family}(catalog);\n")
endforeach()
itkcl_add_generated_source(ITKCLTestCatalog AddTestTypes ""
  "namespace itkcl { class Catalog; }\n${declarations}namespace itkcl { void AddTestTypes(Catalog & catalog)\n{\n${calls}} }\n")

add_library(ITKCLHarness STATIC Harness/Parity.cxx Harness/TestImages.cxx)
target_link_libraries(ITKCLHarness PUBLIC ITKCLTestCatalog GTest::gtest)

# itkcl_add_gtests(TARGET LIBRARY FOLDER...) makes one program of the files *Test.cxx in those folders.
function(itkcl_add_gtests target library)
  list(TRANSFORM ARGN APPEND /*Test.cxx OUTPUT_VARIABLE patterns)
  itkcl_glob_for_families(tests ${patterns})
  add_executable(${target} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Harness/Main.cxx ${tests})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Harness)
  target_link_libraries(${target} PRIVATE ${library} GTest::gtest GTest::gmock)
  target_compile_options(${target} PRIVATE -O0)
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT ${ITKCL_TEST_ENVIRONMENT})
endfunction()

itkcl_add_gtests(itkcl-core-tests ITKCL::Core Runtime Primitives)
target_link_libraries(itkcl-core-tests PRIVATE nlohmann_json::nlohmann_json)

itkcl_add_gtests(itkcl-filter-tests ITKCLHarness Filters/*)
itkcl_add_gtests(itkcl-pipeline-tests ITKCLHarness Harness Pipeline Factory)

# Some of those again, with the kernels' assertions and bounds checks.
add_test(NAME KernelLog.FiltersPassTheirChecks
  COMMAND itkcl-filter-tests --gtest_filter=Median.UnevenRadii:DiscreteGaussian.BoundaryConditions)
set_tests_properties(KernelLog.FiltersPassTheirChecks PROPERTIES ENVIRONMENT "${ITKCL_TEST_ENVIRONMENT};ITKCL_KERNEL_LOG=1")

add_subdirectory(Benchmark)
add_subdirectory(Docs)
add_subdirectory(Faults)
add_subdirectory(Plugin)
add_subdirectory(Regression)
add_subdirectory(Sanitizers)
add_subdirectory(Tool)

if(NOT TARGET CLFilters-all)
  add_test(NAME Package.IsFoundByAnotherProject
    COMMAND ${CMAKE_COMMAND}
      -DBUILD=${PROJECT_BINARY_DIR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/Package
      -P ${CMAKE_CURRENT_SOURCE_DIR}/Package/BuildConsumer.cmake
  )
  set_tests_properties(Package.IsFoundByAnotherProject PROPERTIES ENVIRONMENT ${ITKCL_TEST_ENVIRONMENT})
endif()

# The separate projects of the Package tests are compiled here too, which gives clang-tidy their flags.
set(external ${PROJECT_SOURCE_DIR}/Examples/ExternalFilter)
add_library(ITKCLConsumers OBJECT Package/Consumer.cxx ${external}/Main.cxx)
itkcl_embed_kernels(ITKCLConsumers ${external}/Noise.cl)
target_link_libraries(ITKCLConsumers PRIVATE ITKCL::ITKCL)
target_compile_options(ITKCLConsumers PRIVATE -O0)
