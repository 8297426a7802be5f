# The build for the wheel: static libraries, linked to the ITK inside PyPI's itk package.
#
# That ITK has an ABI of its own: wrapping removes legacy members, which moves the vtables of MultiThreaderBase and of
# every Transform. Linking the libraries that came with the headers would pass simple tests, and then crash.

set(ITKCL_LIBRARY_TYPE STATIC)
set(ITKCL_INSTALL_INCLUDEDIR ${CMAKE_INSTALL_INCLUDEDIR})
function(itkcl_export)
endfunction()

target_link_libraries(ITKCL_OpenCL INTERFACE OpenCL::OpenCL Threads::Threads)

itkcl_ask_itk_package(itkFolder "itk.locate_file('itk')")
target_compile_definitions(ITKCL_ITK INTERFACE NDEBUG ITK_LEGACY_REMOVE ITK_WRAPPING)
# ITK's libraries would bring this, where its headers use an Eigen other than their own.
target_link_libraries(ITKCL_ITK INTERFACE $<TARGET_NAME_IF_EXISTS:Eigen3::Eigen>)
target_link_directories(ITKCL_ITK INTERFACE ${itkFolder})

# Each module exports only the parts of ITK's libraries that it uses itself. If a new filter leaves a symbol undefined
# at import, `nm -D` shows which module has it. Common stays first, since it holds the globals that the others share.
foreach(module Common Statistics Smoothing LabelMap MathematicalMorphology RegionGrowing
    BiasCorrection ImageFeature ImageFunction PDEDeformableRegistration Transform)
  target_link_libraries(ITKCL_ITK INTERFACE -l:_ITK${module}Python.abi3.so)
endforeach()
