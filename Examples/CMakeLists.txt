itkcl_use_itk_io(ITKImageGrid ITKIOGDCM)
find_package(CLI11 REQUIRED)

add_executable(itkcl-demo Demo/Demo.cxx Demo/Input.cxx Demo/Preview.cxx)
target_link_libraries(itkcl-demo PRIVATE ITKCL::Filters CLI11::CLI11 ${ITK_LIBRARIES})
