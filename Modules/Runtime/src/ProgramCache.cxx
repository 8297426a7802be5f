#include "ProgramCache.h"

#include "LaunchLog.h"
#include "Profiling.h"
#include "Text.h"
#include "itkcl/DiskCache.h"
#include "itkcl/KernelWatcher.h"
#include "itkcl/Settings.h"

#include <charconv>
#include <utility>

namespace itkcl
{
namespace
{
thread_local const KernelWatcher::Callback * watcher = nullptr;

KernelDescription
Describe(const cl::Kernel & kernel, const char * name, const Program & program, const cl::Device & device)
{
  KernelDescription description{ name, program.GetName(), 0, 0, 0, 0 };
  Check(kernel.getWorkGroupInfo(device, CL_KERNEL_WORK_GROUP_SIZE, &description.largestGroup), "describe a kernel");
  Check(kernel.getWorkGroupInfo(device, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, &description.groupMultiple),
        "describe a kernel");
  Check(kernel.getWorkGroupInfo(device, CL_KERNEL_LOCAL_MEM_SIZE, &description.localBytes), "describe a kernel");
  Check(kernel.getWorkGroupInfo(device, CL_KERNEL_PRIVATE_MEM_SIZE, &description.privateBytes), "describe a kernel");
  return description;
}
} // namespace

KernelWatcher::KernelWatcher(Callback callback)
  : m_Callback(std::move(callback))
  , m_Outer(std::exchange(watcher, &m_Callback))
{}

KernelWatcher::~KernelWatcher()
{
  watcher = m_Outer;
}

std::string
WithFileNames(std::string text, const Program & program)
{
  constexpr std::string_view mark = "<kernel>:";
  for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1))
  {
    std::size_t line = 0;
    const auto [end, error] = std::from_chars(&text[at + mark.size()], text.data() + text.size(), line);
    if (error == std::errc())
    {
      text.replace(at, end - &text[at], program.Locate(line));
    }
  }
  return text;
}

ProgramCache::ProgramCache(Device device, cl::Context context)
  : m_Device(std::move(device))
  , m_Context(std::move(context))
{}

ProgramCache::Kernel &
ProgramCache::GetKernel(const Program & program, const char * name, bool logs)
{
  if (program.RequiresDouble() && !m_Device.hasDouble)
  {
    throw Unsupported("the device has no double precision");
  }

  std::unique_lock tableLock(m_Mutex);
  Entry &          entry = (logs ? m_LoggingEntries : m_Entries)[program.GetKey()];
  tableLock.unlock();

  const std::scoped_lock lock(entry.mutex);
  if (const auto found = entry.kernels.find(name); found != entry.kernels.end())
  {
    return found->second;
  }
  if (entry.program() == nullptr)
  {
    entry.program = this->Build(program, logs);
  }
  auto          handle = Create<cl::Kernel>((std::string("create kernel ") + name).c_str(), entry.program, name);
  const bool    takesLog = LaunchLog::IsTakenBy(name, program.GetText());
  const cl_uint argumentCount = GetInfo<CL_KERNEL_NUM_ARGS>(handle) - (takesLog ? 1 : 0);
  if (takesLog)
  {
    Check(handle.setArg(argumentCount, cl::Buffer()), "set a kernel's log");
  }
  if (watcher != nullptr)
  {
    (*watcher)(Describe(handle, name, program, cl::Device(m_Device.id, true)));
  }
  Kernel & kernel = entry.kernels[name];
  kernel.handle = handle;
  kernel.argumentCount = argumentCount;
  kernel.takesLog = takesLog;
  return kernel;
}

cl::Program
ProgramCache::Build(const Program & program, bool logs)
{
  const std::vector<cl::Device> devices{ cl::Device(m_Device.id, true) };
  const std::string             text = program.GetText();
  // Without -w, some drivers print a count of warnings in the user's terminal.
  const std::string options =
    "-cl-std=CL1.2 -w -DGROUP_SIZE=" + std::to_string(m_Device.GroupSize()) +
    " -DNVIDIA_GENERATION=" + std::to_string(m_Device.nvidiaGeneration) +
    " -DDEVICE_IS_CPU=" + (m_Device.type == DeviceType::CPU ? "1" : "0") + " -DKERNEL_LOG=" + (logs ? "1" : "0") +
    " -DROUNDS_FLOAT_DIVISION=" + (m_Device.roundsFloatDivision ? "1 -cl-fp32-correctly-rounded-divide-sqrt" : "0");
  const std::string key =
    m_Device.platformName + "\n" + m_Device.name + "\n" + m_Device.driverVersion + "\n" + options + "\n" + text;

  const DiskCache disk(GetCacheDirectory());
  if (const DiskCache::Binary binary = disk.Load(key); !binary.empty())
  {
    const ProfiledCall call("load", program.GetName());
    cl_int             status = CL_SUCCESS;
    const cl::Program  loaded(m_Context, devices, { binary }, nullptr, &status);
    if (status == CL_SUCCESS && loaded.build(devices, options.c_str()) == CL_SUCCESS)
    {
      ++cacheLoads;
      return loaded;
    }
  }

  const ProfiledCall call("compile", program.GetName());
  auto               compiled = Create<cl::Program>("create a program", m_Context, text, false);
  const cl_int       status = compiled.build(devices, options.c_str());
  if (status == CL_BUILD_PROGRAM_FAILURE)
  {
    throw BuildError("the program of " + program.GetName() + " does not compile on " + m_Device.name + ":\n" +
                     WithFileNames(Trimmed(compiled.getBuildInfo<CL_PROGRAM_BUILD_LOG>(devices.front())), program));
  }
  Check(status, "build a program");
  ++compilations;
  if (cl::Program::Binaries binaries;
      compiled.getInfo(CL_PROGRAM_BINARIES, &binaries) == CL_SUCCESS && !binaries.empty())
  {
    disk.Store(key, binaries.front());
  }
  return compiled;
}
} // namespace itkcl
