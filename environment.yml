name: itkcl
channels:
  - conda-forge
  - nodefaults
dependencies:
  # What GCC 12 builds also loads with the libstdc++ of Debian 12.
  - gxx_linux-64=12
  - cmake>=3.24
  - ninja
  - ccache
  - libitk-devel=5.4.7
  - eigen
  - cli11
  - nlohmann_json
  # OpenCL: the loader, a link to the machine's own drivers, the C++ bindings, and a CPU device.
  - ocl-icd
  - ocl-icd-system
  - clhpp
  - intel-opencl-rt
  # The Python package; pip brings its other tools.
  - python=3.12
  - pip
  # Tests, benchmarks and linters.
  - gtest
  - benchmark
  - clang-22 # For the headers that clang-tidy needs.
  - clang-tools=22
  - clang-format=22
  - shellcheck
  - doxygen
