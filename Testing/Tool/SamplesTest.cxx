#include "Samples.h"

#include "Devices.h"
#include "itkcl/KernelLog.h"
#include "itkcl/KernelWatcher.h"

#include <filesystem>
#include <fstream>
#include <set>

namespace itkcl::test
{
namespace
{
namespace fs = std::filesystem;

void
RunQuickSamples()
{
  for (const tool::Sample & sample : tool::ListSamples(true))
  {
    EXPECT_NO_THROW(sample.run(true)) << sample.name;
  }
}

/** The name of a .cl file, and those of its kernels. The format puts each on the line after `kernel void`. */
std::vector<std::string>
NamesIn(const fs::path & path)
{
  std::vector<std::string> names{ path.filename() };
  std::ifstream            file(path);
  for (std::string line; std::getline(file, line);)
  {
    if ((line.rfind("kernel ", 0) == 0 || line.rfind("GROUP_KERNEL ", 0) == 0) && std::getline(file, line))
    {
      names.push_back(line.substr(0, line.find('(')));
    }
  }
  return names;
}

TEST(Samples, PassOnEachKindOfDeviceAndReachEveryKernel)
{
  std::set<std::string> reached{ "Prelude.cl", "KernelLog.cl" };
  const KernelWatcher   watcher([&](const KernelDescription & kernel) {
    reached.insert(kernel.name);
    std::istringstream files(kernel.files);
    for (std::string file; std::getline(files >> std::ws, file, ',');)
    {
      reached.insert(file);
    }
  });
  ForEachKindOfDevice(RunQuickSamples);

  std::size_t nameCount = 0;
  for (const fs::path & path : fs::recursive_directory_iterator(ITKCL_MODULES))
  {
    for (const std::string & name : path.extension() == ".cl" ? NamesIn(path) : std::vector<std::string>())
    {
      ++nameCount;
      EXPECT_EQ(reached.count(name), 1U) << name << " needs a sample, in the filter list or PrimitiveSamples.cxx";
    }
  }
  // Only generated sources have no file, so this fails if NamesIn() overlooks kernels.
  reached.erase("operand list");
  EXPECT_GE(nameCount + 1, reached.size());
}

TEST(Samples, PassOnTheDeviceAsItIs)
{
  RunQuickSamples();
}

TEST(Samples, PassWithThePlansForOtherDevices)
{
  const Device own = TheQueue().GetDevice();
  ForEachKindOfDevice([&] { TheQueue().GetDevice() == own ? void() : RunQuickSamples(); });
}

TEST(Samples, PassTheKernelsOwnChecks)
{
  const KernelLogCapture capture;
  RunQuickSamples();
  EXPECT_TRUE(capture.GetRecords().empty());
}
} // namespace
} // namespace itkcl::test
