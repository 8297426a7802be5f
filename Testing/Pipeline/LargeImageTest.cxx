#include "Chain.h"

#include "itkStatisticsImageFilter.h"
#include "itkcl/Settings.h"
#include "itkcl/Transfer.h"

namespace itkcl::test
{
namespace
{
TEST(LargeImage, NothingWrapsPastTwoToThe32Pixels)
{
  const Device & device = TheQueue().GetDevice();
  if (device.type != DeviceType::GPU || device.largestBuffer < std::uint64_t{ 10 } << 30)
  {
    GTEST_SKIP() << "needs a GPU with buffers of 10 GiB";
  }
  const Region whole{ {}, { 2048, 2048, 1030 } };
  const Region tail{ { 0, 0, 1027 }, { 2048, 2048, 3 } };
  const auto   input = Bytes3D::New();
  input->SetRegions(ToItkRegion<3>(whole));
  input->Allocate();
  AdviseHugePages(ViewOf(*input));
  input->FillBuffer(1);
  Random                random(1);
  unsigned char * const tailPixels = input->GetBufferPointer() + whole.BeginOf(tail);
  Fill({ tailPixels, ScalarType::UInt8, tail }, Pattern::Noise, random);

  const ScopedMode mode(Mode::Device);
  const Chain      ours(input, true);
  ours.ReleaseIntermediates();
  ours.threshold->Update();
  const auto statistics = NewDeviceFilter<itk::StatisticsImageFilter<Bytes3D>>();
  statistics->SetInput(input);
  statistics->Update();
  EXPECT_EQ(statistics->GetSum(),
            std::accumulate(tailPixels, tailPixels + tail.Count(), static_cast<double>(whole.BeginOf(tail))));

  const Chain theirs(input, false);
  theirs.threshold->GetOutput()->SetRequestedRegion(ToItkRegion<3>(tail));
  theirs.threshold->Update();
  EXPECT_TRUE(SamePixels(ours.threshold->GetOutput(), theirs.threshold->GetOutput()));
}
} // namespace
} // namespace itkcl::test
