set(ITKCL_TEST_DATA ${PROJECT_SOURCE_DIR}/../shared/data
  CACHE PATH "Real images and ITK's regression cases. Their tests are added if this folder exists.")

# Tests keep their kernels apart from the user's.
set(ITKCL_TEST_ENVIRONMENT "ITKCL_CACHE_DIR=${PROJECT_BINARY_DIR}/kernel-cache")

find_package(GTest REQUIRED)
include(GoogleTest)

# The listed filters, and in 3D those of the types that the list leaves out.
add_library(ITKCLTestCatalog STATIC Harness/TestCatalog.cxx)
target_include_directories(ITKCLTestCatalog PUBLIC Harness)
target_link_libraries(ITKCLTestCatalog PUBLIC ITKCL::ITKCL)
target_compile_options(ITKCLTestCatalog PRIVATE -O1)
itkcl_instantiate_filters(ITKCLTestCatalog FUNCTION AddRareTypes TYPES int8 int32 uint32 int64 uint64 DIMENSIONS 3)

file(GLOB tests CONFIGURE_DEPENDS */*Test.cxx)
add_executable(itkcl-tests Harness/Main.cxx Harness/Parity.cxx Harness/TestImages.cxx ${tests})
target_link_libraries(itkcl-tests PRIVATE ITKCLTestCatalog GTest::gtest GTest::gmock)
target_compile_options(itkcl-tests PRIVATE -O0)
set_source_files_properties(Harness/Parity.cxx Harness/TestImages.cxx PROPERTIES COMPILE_OPTIONS -O2)
gtest_discover_tests(itkcl-tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT ${ITKCL_TEST_ENVIRONMENT})

add_subdirectory(Benchmark)
add_subdirectory(Regression)

add_test(NAME Package.IsFoundByAnotherProject
  COMMAND ${CMAKE_COMMAND}
    -DBUILD=${PROJECT_BINARY_DIR} -DCOMPILER=${CMAKE_CXX_COMPILER} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/Package
    -P ${CMAKE_CURRENT_SOURCE_DIR}/Package/BuildConsumer.cmake
)
set_tests_properties(Package.IsFoundByAnotherProject PROPERTIES ENVIRONMENT ${ITKCL_TEST_ENVIRONMENT})
