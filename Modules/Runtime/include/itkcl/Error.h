#ifndef itkcl_Error_h
#define itkcl_Error_h

#include <stdexcept>

namespace itkcl
{
/** The base of all that ITKCL throws below the filters. Filters turn it into itk::ExceptionObject. */
class Error : public std::runtime_error
{
public:
  using std::runtime_error::runtime_error;
};

/** A variable or a device selection that only the user can correct. No filter falls back from it. */
class SettingError : public Error
{
public:
  using Error::Error;
};

/** The device did not do the work. The inputs are intact, so a filter may run ITK's code instead. */
class DeviceError : public Error
{
public:
  using Error::Error;
};

/** The work is beyond what this device, or any, can do with ITK's result. */
class Unsupported : public DeviceError
{
public:
  using DeviceError::DeviceError;
};

/** The work needs more memory than the device, its largest buffer or ITKCL_MEMORY_LIMIT has. Less of it might fit. */
class OutOfMemory : public Unsupported
{
public:
  using Unsupported::Unsupported;
};

/** A program did not compile. The message holds the compiler's log, which names the file and the line. */
class BuildError : public DeviceError
{
public:
  using DeviceError::DeviceError;
};
} // namespace itkcl

#endif
