# Links ITKCL_ITK to the ITK inside PyPI's itk package. Sets itkVersion to its release, and looks for headers of that.
#
# That ITK has an ABI of its own: wrapping removes legacy members, which moves the vtables of MultiThreaderBase and of
# every Transform. Linking the libraries that came with the headers would pass simple tests, and then crash.

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module Development.SABIModule)

# Sets `result` to what Python prints for `expression`, in which `itk` is the metadata of the package.
function(itkcl_ask_itk_package result expression)
  execute_process(
    COMMAND ${Python_EXECUTABLE} -c "import importlib.metadata as m; itk = m.distribution('itk-core'); print(${expression})"
    OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY
  )
  set(${result} "${answer}" PARENT_SCOPE)
endfunction()
itkcl_ask_itk_package(itkVersion "itk.version")
itkcl_ask_itk_package(itkFolder "itk.locate_file('itk')")

find_package(ITK ${itkVersion} EXACT QUIET COMPONENTS ${ITKCL_ITK_MODULES})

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
