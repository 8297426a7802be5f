# The runtime, the part of the bridge that needs no ITK, and their tests, under each sanitizer.

set(modules ${PROJECT_SOURCE_DIR}/Modules)
file(GLOB sources CONFIGURE_DEPENDS ${modules}/Runtime/src/*.cxx ../Runtime/*Test.cxx)
list(APPEND sources ../Harness/Main.cxx
  ${modules}/Pipeline/src/DeviceRun.cxx ${modules}/Pipeline/src/Residents.cxx ${modules}/Pipeline/src/Sweep.cxx)

function(itkcl_sanitize name flags environment)
  string(TOLOWER itkcl-${name}-tests target)
  add_executable(${target} ${sources})
  add_dependencies(${target} ITKCLRuntime) # For its embedded kernels.
  target_include_directories(${target} PRIVATE
    ../Harness ${modules}/Pipeline/include $<TARGET_PROPERTY:ITKCLRuntime,INCLUDE_DIRECTORIES>)
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # Or clang-tidy would check each source again.
  target_compile_options(${target} PRIVATE -O0 ${flags})
  target_link_options(${target} PRIVATE ${flags})
  target_link_libraries(${target} PRIVATE OpenCL::OpenCL Threads::Threads GTest::gmock nlohmann_json::nlohmann_json)
  add_test(NAME Sanitizers.${name} COMMAND ${target} --gtest_brief=1)
  set_tests_properties(Sanitizers.${name} PROPERTIES ENVIRONMENT "${ITKCL_TEST_ENVIRONMENT};${environment}")
endfunction()

# Drivers are not instrumented, and free little at exit. NVIDIA's needs the addresses that ASan would keep from it.
itkcl_sanitize(Address "-fsanitize=address,undefined;-fno-sanitize-recover=all"
  "ASAN_OPTIONS=protect_shadow_gap=0;LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/Leaks.txt")

# TSan would see a driver's memcpy and mutexes, but not its atomics, so it checks the accesses of our code only.
itkcl_sanitize(Thread -fsanitize=thread
  "TSAN_OPTIONS=halt_on_error=1 die_after_fork=0 ignore_interceptors_accesses=1 detect_deadlocks=0")
