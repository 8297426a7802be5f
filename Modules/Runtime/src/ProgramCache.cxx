#include "ProgramCache.h"

#include "Text.h"
#include "itkcl/DiskCache.h"
#include "itkcl/Settings.h"

#include <charconv>

namespace itkcl
{
namespace
{
/** NVIDIA's compiler ignores #line, and reports "<kernel>:" and a line of the whole text. */
std::string
WithFileNames(std::string log, const Program & program)
{
  constexpr std::string_view mark = "<kernel>:";
  for (std::size_t at = log.find(mark); at != std::string::npos; at = log.find(mark, at + 1))
  {
    std::size_t line = 0;
    const auto [end, error] = std::from_chars(&log[at + mark.size()], log.data() + log.size(), line);
    if (error == std::errc())
    {
      log.replace(at, end - &log[at], program.Locate(line));
    }
  }
  return log;
}
} // namespace

ProgramCache::ProgramCache(Device device, cl::Context context)
  : m_Device(std::move(device))
  , m_Context(std::move(context))
{}

ProgramCache::Kernel &
ProgramCache::GetKernel(const Program & program, const char * name)
{
  if (program.RequiresDouble() && !m_Device.hasDouble)
  {
    throw Unsupported("the device has no double precision");
  }

  std::unique_lock tableLock(m_Mutex);
  Entry &          entry = m_Entries[program.GetKey()];
  tableLock.unlock();

  const std::scoped_lock lock(entry.mutex);
  if (const auto found = entry.kernels.find(name); found != entry.kernels.end())
  {
    return found->second;
  }
  if (entry.program() == nullptr)
  {
    entry.program = this->Build(program);
  }
  const auto    handle = Create<cl::Kernel>((std::string("create kernel ") + name).c_str(), entry.program, name);
  const cl_uint argumentCount = GetInfo<CL_KERNEL_NUM_ARGS>(handle);
  Kernel &      kernel = entry.kernels[name];
  kernel.handle = handle;
  kernel.argumentCount = argumentCount;
  return kernel;
}

cl::Program
ProgramCache::Build(const Program & program)
{
  const std::vector<cl::Device> devices{ cl::Device(m_Device.id, true) };
  const std::string             text = program.GetText();
  // Without -w, some drivers print a count of warnings in the user's terminal.
  const std::string options = "-cl-std=CL1.2 -w -DGROUP_SIZE=" + std::to_string(m_Device.GroupSize()) +
                              " -DNVIDIA_GENERATION=" + std::to_string(m_Device.nvidiaGeneration) +
                              " -DDEVICE_IS_CPU=" + (m_Device.type == DeviceType::CPU ? "1" : "0");
  const std::string key =
    m_Device.platformName + "\n" + m_Device.name + "\n" + m_Device.driverVersion + "\n" + options + "\n" + text;

  const DiskCache disk(GetCacheDirectory());
  if (const DiskCache::Binary binary = disk.Load(key); !binary.empty())
  {
    cl_int            status = CL_SUCCESS;
    const cl::Program loaded(m_Context, devices, { binary }, nullptr, &status);
    if (status == CL_SUCCESS && loaded.build(devices, options.c_str()) == CL_SUCCESS)
    {
      ++cacheLoads;
      return loaded;
    }
  }

  auto         compiled = Create<cl::Program>("create a program", m_Context, text, false);
  const cl_int status = compiled.build(devices, options.c_str());
  if (status == CL_BUILD_PROGRAM_FAILURE)
  {
    throw BuildError("the program of " + program.GetName() + " does not compile on " + m_Device.name + ":\n" +
                     WithFileNames(Trimmed(compiled.getBuildInfo<CL_PROGRAM_BUILD_LOG>(devices.front())), program));
  }
  Check(status, "build a program");
  ++compilations;
  if (const auto binaries = compiled.getInfo<CL_PROGRAM_BINARIES>(); !binaries.empty())
  {
    disk.Store(key, binaries.front());
  }
  return compiled;
}
} // namespace itkcl
