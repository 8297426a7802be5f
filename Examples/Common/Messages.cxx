#include "Messages.h"

#include "itkMacro.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Settings.h"

#include <iostream>
#include <regex>

std::string
DescribeDevice()
{
  if (itkcl::GetMode() == itkcl::Mode::Off)
  {
    return "none, since ITKCL_MODE is off";
  }
  const std::vector<itkcl::Device> devices = itkcl::GPUContextManager::GetInstance()->GetDevices();
  if (devices.empty())
  {
    return "none found";
  }
  const itkcl::Device & device = devices.front();
  return device.name + " (" + device.platformName + (device.type == itkcl::DeviceType::CPU ? ", a CPU device)" : ")");
}

int
Fail(const char * program, const std::exception & error)
{
  const auto * const itkError = dynamic_cast<const itk::ExceptionObject *>(&error);
  const std::string  message = itkError == nullptr ? error.what() : itkError->GetDescription();
  std::cout.flush();
  std::cerr << program << ": " << std::regex_replace(message, std::regex(R"(\s*\n\s*)"), " ") << '\n';
  return EXIT_FAILURE;
}
