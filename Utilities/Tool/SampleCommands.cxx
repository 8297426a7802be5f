#include "SampleCommands.h"

#include "itkConfigure.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/KernelWatcher.h"
#include "itkcl/Settings.h"

#include <chrono>
#include <iomanip>
#include <iostream>

namespace itkcl::tool
{
namespace
{
/** Runs samples, and counts how they end. */
struct Tally
{
  std::size_t passed{};
  std::size_t skipped{};
  std::size_t failed{};

  /** Returns what went wrong, or nothing. */
  std::string
  Run(const Sample & sample, bool verifies)
  try
  {
    sample.run(verifies);
    ++passed;
    return {};
  }
  catch (const Unsupported & error)
  {
    ++skipped;
    return std::string("skipped: ") + error.what();
  }
  catch (const std::exception & error)
  {
    ++failed;
    return std::string("FAILED: ") + error.what();
  }
};

/** Opens the device, and prints what a bug report needs to say of it. */
Queue &
Introduce()
{
  GetMemoryLimit(); // A malformed variable is one error, and not a failure of each sample.
  GetLog();
  const bool     logs = GetKernelLog();
  Queue &        queue = GPUContextManager::GetInstance()->GetQueue();
  const Device & device = queue.GetDevice();
  std::cout << "ITKCL " ITKCL_VERSION ", ITK " << ITK_VERSION_MAJOR << '.' << ITK_VERSION_MINOR << '.'
            << ITK_VERSION_PATCH << '\n'
            << device.name << " (" << device.platformName << ", driver " << device.driverVersion << ")"
            << (GetFastPaths() ? "" : ", without fast paths") << (logs ? ", with the kernel log" : "") << "\n\n";
  return queue;
}

template <typename TNumber>
void
PrintRow(const std::string & kernel, const std::array<TNumber, 4> & numbers, const std::string & sample)
{
  std::cout << std::left << std::setw(24) << kernel << std::right;
  for (const TNumber & number : numbers)
  {
    std::cout << std::setw(11) << number;
  }
  std::cout << "  " << sample << '\n' << std::flush;
}
} // namespace

bool
BuildKernels(const std::vector<Sample> & samples)
{
  const Queue & queue = Introduce();
  const auto    start = std::chrono::steady_clock::now();
  PrintRow<const char *>("kernel", { "max group", "multiple", "local B", "private B" }, "built for");

  Tally       tally;
  std::size_t kernelCount = 0;
  for (std::size_t i = 0; i < samples.size(); ++i)
  {
    const std::string label =
      "[" + std::to_string(i + 1) + "/" + std::to_string(samples.size()) + "] " + samples[i].name;
    const KernelWatcher watcher([&](const KernelDescription & kernel) {
      ++kernelCount;
      PrintRow<std::uint64_t>(
        kernel.name, { kernel.largestGroup, kernel.groupMultiple, kernel.localBytes, kernel.privateBytes }, label);
    });
    if (const std::string trouble = tally.Run(samples[i], false); !trouble.empty())
    {
      std::cout << label << ": " << trouble << '\n';
    }
  }

  const Counters                      counters = queue.GetCounters();
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  std::cout << "\nKernels: " << kernelCount << ", programs compiled: " << counters.compilations
            << ", found in the cache: " << counters.cacheLoads << ", samples that failed: " << tally.failed
            << ", seconds: " << std::fixed << std::setprecision(1) << seconds.count() << '\n';
  return tally.failed == 0;
}

bool
CheckResults(const std::vector<Sample> & samples)
{
  Introduce();
  Tally tally;
  for (const Sample & sample : samples)
  {
    // The name goes out first, so that it is there if a driver crashes.
    std::cout << sample.name << ": " << std::flush;
    const std::string trouble = tally.Run(sample, true);
    std::cout << (trouble.empty() ? "ok" : trouble) << '\n';
  }
  std::cout << '\n' << tally.passed << " passed, " << tally.skipped << " skipped, " << tally.failed << " failed\n";
  return tally.failed == 0;
}
} // namespace itkcl::tool
