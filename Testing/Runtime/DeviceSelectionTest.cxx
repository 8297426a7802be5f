#include "Devices.h"
#include "itkcl/Settings.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
using Indices = std::vector<std::size_t>;

std::vector<Device>
FourDevices()
{
  std::vector<Device> devices;
  const auto          add = [&](DeviceType type, const char * name, const char * platform, int memory, bool shared) {
    Device & device = devices.emplace_back();
    device.index = devices.size() - 1;
    device.type = type;
    device.name = name;
    device.platformName = platform;
    device.globalMemory = memory;
    device.sharesHostMemory = shared;
  };
  add(DeviceType::CPU, "Xeon", "Intel(R) OpenCL", 128, true);
  add(DeviceType::GPU, "Iris", "Intel(R) OpenCL Graphics", 64, true);
  add(DeviceType::GPU, "RTX 3060", "NVIDIA CUDA", 12, false);
  add(DeviceType::GPU, "RTX 4090", "NVIDIA CUDA", 24, false);
  return devices;
}

Indices
IndicesOf(const std::vector<Device> & devices)
{
  Indices indices;
  std::transform(devices.begin(), devices.end(), std::back_inserter(indices), std::mem_fn(&Device::index));
  return indices;
}

TEST(DeviceSelection, ByText)
{
  const std::map<std::string, Indices> cases{ { "", { 3 } },           { "gpu", { 3 } },         { " CPU ", { 0 } },
                                              { "1", { 1 } },          { "3060", { 2 } },        { "iris", { 1 } },
                                              { "gpu,gpu", { 3, 2 } }, { "0, nvidia", { 0, 3 } } };
  for (const auto & [text, expected] : cases)
  {
    EXPECT_EQ(IndicesOf(ChooseDevices(text, FourDevices())), expected) << text;
  }
  EXPECT_TRUE(ChooseDevices("", {}).empty());
}

TEST(DeviceSelection, PrefersAVendorsDriverToAGenericOneAndSaysWhy)
{
  std::vector<Device> devices(2, FourDevices()[0]);
  devices[0].platformName = "Portable Computing Language";
  devices[0].globalMemory *= 2;
  devices[1].index = 1;
  EXPECT_EQ(IndicesOf(ChooseDevices("", devices)), Indices{ 1 });
  EXPECT_THAT(ExplainChoice("", devices), testing::HasSubstr("vendor's driver"));
  EXPECT_THAT(ExplainChoice("", FourDevices()), testing::HasSubstr("most memory"));
  EXPECT_THAT(ExplainChoice("iris", FourDevices()), testing::HasSubstr("matches \"iris\""));
  EXPECT_EQ(ExplainChoice("", { devices[0] }), "it is the only device");
}

TEST(DeviceSelection, KernelsSeeNoVendorWithoutFastPaths)
{
  const ScopedDevices hopper(Masked([](Device & device) { device.nvidiaGeneration = 9; }));
  const auto          generationWith = [](bool fastPaths) {
    static const KernelSource source("Tell.cl", "kernel void Tell(global int * out) { *out = NVIDIA_GENERATION; }");
    SetFastPaths(fastPaths);
    const Buffer out = TheQueue().Allocate(sizeof(int));
    TheQueue().Launch(Program().Add(source), "Tell", { 1, 1 }, out);
    return TheQueue().Read<int>(out, 1)[0];
  };
  const bool previous = GetFastPaths();
  EXPECT_EQ(generationWith(false), 0);
  EXPECT_EQ(generationWith(true), 9);
  SetFastPaths(previous);
}

TEST(DeviceSelection, NoMatchListsTheDevices)
{
  for (const char * text : { "radeon", "4", "cpu,cpu" })
  {
    EXPECT_THAT([&] { ChooseDevices(text, FourDevices()); },
                testing::ThrowsMessage<SettingError>(testing::HasSubstr("2: RTX 3060 (NVIDIA CUDA)")));
  }
}

TEST(DeviceSelection, ByChainedFilters)
{
  const DeviceSelector gpus = DeviceSelector().OfType(DeviceType::GPU);
  const auto select = [](const DeviceSelector & selector) { return IndicesOf(selector.Filter(FourDevices())); };
  EXPECT_EQ(select(gpus), (Indices{ 3, 2, 1 }));
  EXPECT_EQ(select(gpus.OnPlatform("intel")), Indices{ 1 });
  EXPECT_EQ(select(gpus.Named("rtx").Where([](const Device & d) { return d.globalMemory < 20; })), Indices{ 2 });
  EXPECT_EQ(select(gpus.AtIndex(0)), Indices{});
}

TEST(DeviceSelection, EachInstalledDeviceGetsAQueueInItsOwnContext)
{
  GPUContextManager & manager = *GPUContextManager::GetInstance();
  const ScopedDevices restore({});
  manager.Select(DeviceSelector());
  ASSERT_EQ(manager.GetNumberOfCommandQueues(), ListDevices().size());
  EXPECT_EQ(manager.GetCurrentContext(), manager.GetQueue(0).GetContext());
  for (unsigned int i = 0; i < manager.GetNumberOfCommandQueues(); ++i)
  {
    cl_device_id device = nullptr;
    clGetCommandQueueInfo(
      manager.GetCommandQueue(i), CL_QUEUE_DEVICE, sizeof(cl_device_id), static_cast<void *>(&device), nullptr);
    EXPECT_EQ(device, manager.GetDeviceId(i));
    Queue & queue = manager.GetQueue(i);
    EXPECT_EQ(queue.Read<int>(queue.Write(std::vector{ 4, 2 }), 2), (std::vector{ 4, 2 }));
  }
  EXPECT_THROW(manager.Select(DeviceSelector().Named("no such device")), SettingError);
  EXPECT_EQ(manager.GetNumberOfCommandQueues(), ListDevices().size());
}
} // namespace
} // namespace itkcl::test
