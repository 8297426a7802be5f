// Each test declares what an example of the manual takes for granted, includes it, and checks what it did.

#include "Arrays.h"
#include "ExampleIncludes.h"
#include "Parity.h"
#include "itkDiscreteGaussianImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkcl/Compact.h"
#include "itkcl/KernelLog.h"
#include "itkcl/Reduce.h"
#include "itkcl/ReduceByKey.h"
#include "itkcl/Sort.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
using ImageType = Floats2D;

/** Sevens, and one pixel of 1000 at (4, 4). */
ImageType::Pointer
MakeSpeck()
{
  const auto image = ImageType::New();
  image->SetRegions(ImageType::SizeType{ 9, 9 });
  image->Allocate();
  image->FillBuffer(7);
  image->SetPixel({ 4, 4 }, 1000);
  return image;
}

TEST(Manual, NamedFilter)
{
  const auto image = MakeSpeck();
#include "README-1.inc"
  EXPECT_TRUE(median->RanOnDevice());
  EXPECT_EQ(median->GetOutput()->GetPixel({ 4, 4 }), 7);
}

TEST(Manual, Substitution)
{
#include "substitution-1.inc"
  Disable();
  EXPECT_NE(dynamic_cast<DeviceStage *>(median.get()), nullptr);
}

TEST(Manual, ChainIsMovedOnceEachWay)
{
  const auto median = NewDeviceFilter<itk::MedianImageFilter<ImageType, ImageType>>();
  const auto gaussian = NewDeviceFilter<itk::DiscreteGaussianImageFilter<ImageType, ImageType>>();
  const auto otsu = NewDeviceFilter<itk::OtsuThresholdImageFilter<ImageType, Bytes2D>>();
  Random     random(1);
  const auto image = MakeImage<ImageType>({ {}, { 20, 20, 1 } }, Pattern::Noise, random);
  median->SetInput(image);
  const auto before = TheQueue().GetCounters();
#include "architecture-1.inc"
  EXPECT_EQ(TheQueue().GetCounters().uploads - before.uploads, 1);
  EXPECT_EQ(TheQueue().GetCounters().downloads - before.downloads, 1);
}

TEST(Manual, ParityTest)
{
#include "building-1.inc"
}

TEST(Manual, Expression)
{
  using FloatImage = ImageType;
  const auto scan = MakeSpeck();
  const auto darkField = MakeSpeck();
  darkField->FillBuffer(10);
#include "filters-1.inc"
  filter->Update();
  EXPECT_EQ(filter->GetOutput()->GetPixel({ 4, 4 }), 1485);
  EXPECT_EQ(filter->GetOutput()->GetPixel({ 0, 0 }), 0);
}

TEST(Manual, SelectsALargeNvidiaGpuOrSaysThatThereIsNone)
{
  GPUContextManager &       manager = *GPUContextManager::GetInstance();
  const std::vector<Device> before = manager.GetDevices();
  try
  {
#include "settings-1.inc"
    EXPECT_THAT(manager.GetDevices().at(0).platformName, testing::HasSubstr("NVIDIA"));
  }
  catch (const SettingError & error)
  {
    EXPECT_THAT(error.what(), testing::HasSubstr(before.at(0).name));
  }
  manager.SetDevices(before);
}

TEST(Manual, Primitives)
{
  Queue &           queue = TheQueue();
  const DeviceArray labels = OnDevice<short>({ 7, 3, 7, 5, 3, 7 });
  const DeviceArray pixels = OnDevice<float>({ 1, 2, 3, 4, 5, 6 });
#include "primitives-1.inc"
  EXPECT_TRUE(Holds<double>(sums, { 7, 4, 10 }));
  EXPECT_TRUE(Holds<double>(remaining, { 20, 18, 15, 11, 6, 0 }));
  EXPECT_TRUE(Holds<std::uint64_t>(bright.Resolve(queue), { 4, 5 }));
  EXPECT_EQ(peak.index, 5);
}

TEST(Manual, KernelLog)
{
  static const KernelSource source("Gather.cl",
#include "tools-1.inc"
  );
  const DeviceArray      table = OnDevice<float>({ 0.5, 1.5 });
  const DeviceArray      indices = OnDevice<int>({ 1 });
  const DeviceArray      out = OnDevice<float>({ 0 });
  const KernelLogCapture capture;
  TheQueue().Launch(Program().Add(source), "Gather", { 1, 1 }, table.buffer, 2, indices.buffer, out.buffer);
  ASSERT_EQ(capture.GetRecords().size(), 1);
  EXPECT_EQ(capture.GetRecords()[0].message, "index 1 gives 1.500");
}
} // namespace
} // namespace itkcl::test
