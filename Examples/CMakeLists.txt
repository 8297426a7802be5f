itkcl_use_itk_io(ITKImageGrid ITKIOGDCM)
find_package(CLI11 REQUIRED)

add_library(ITKCLExamples STATIC Common/Input.cxx Common/Messages.cxx Common/Preview.cxx)
target_include_directories(ITKCLExamples PUBLIC Common)
target_link_libraries(ITKCLExamples PUBLIC ITKCL::Filters CLI11::CLI11 ${ITK_LIBRARIES})

add_executable(itkcl-demo Demo/Demo.cxx)
target_link_libraries(itkcl-demo PRIVATE ITKCLExamples)

add_executable(itkcl-vessels Vessels/Vessels.cxx)
target_link_libraries(itkcl-vessels PRIVATE ITKCLExamples)

add_executable(itkcl-nuclei Nuclei/Nuclei.cxx)
target_link_libraries(itkcl-nuclei PRIVATE ITKCLExamples)

add_executable(itkcl-register Register/Register.cxx)
target_link_libraries(itkcl-register PRIVATE ITKCLExamples)
