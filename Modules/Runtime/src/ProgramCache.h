#ifndef itkcl_ProgramCache_h
#define itkcl_ProgramCache_h

#include "Bindings.h"
#include "itkcl/Device.h"
#include "itkcl/Program.h"

#include <atomic>
#include <map>
#include <mutex>
#include <unordered_map>

namespace itkcl
{
/** The compiled programs of one device, over the disk cache. Threads wait only for the program that they need. */
class ProgramCache
{
public:
  struct Kernel
  {
    cl::Kernel handle;
    cl_uint    argumentCount{}; ///< Without the log.
    bool       takesLog{};
    std::mutex mutex; ///< Held from setting the arguments until the launch is queued.
  };

  ProgramCache(Device device, cl::Context context);

  /** `logs` chooses the variant with KERNEL_LOG set. In the other, a kernel's log is already set to null. */
  Kernel &
  GetKernel(const Program & program, const char * name, bool logs);

  std::atomic<std::uint64_t> compilations{};
  std::atomic<std::uint64_t> cacheLoads{};

private:
  struct Entry
  {
    std::mutex                                 mutex;
    cl::Program                                program;
    std::map<std::string, Kernel, std::less<>> kernels;
  };

  cl::Program
  Build(const Program & program, bool logs);

  Device                                 m_Device;
  cl::Context                            m_Context;
  std::mutex                             m_Mutex;
  std::unordered_map<std::string, Entry> m_Entries;
  std::unordered_map<std::string, Entry> m_LoggingEntries;
};

/** NVIDIA's compiler ignores #line, and reports "<kernel>:" and a line of the whole text. This mends such places. */
std::string
WithFileNames(std::string text, const Program & program);
} // namespace itkcl

#endif
