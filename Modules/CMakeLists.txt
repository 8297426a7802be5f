itkcl_add_modules(Runtime Primitives Pipeline Intensity Smoothing Morphology Labeling Features Geometry Registration)
target_include_directories(ITKCLRuntime SYSTEM PRIVATE ${ITKCL_OPENCL_HPP_DIR})

add_subdirectory(Factory)
