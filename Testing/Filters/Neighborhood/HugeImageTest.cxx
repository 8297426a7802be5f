#include "Parity.h"

#include "itkBilateralImageFilter.h"
#include "itkGradientMagnitudeImageFilter.h"
#include "itkMeanImageFilter.h"
#include "itkcl/Settings.h"
#include "itkcl/Transfer.h"

namespace itkcl::test
{
namespace
{
const Region whole{ {}, { 2048, 2048, 1030 } };
const Region tail{ { 0, 2040, 1027 }, { 2048, 8, 3 } };

/** The device computes all of the image, and ITK its last rows. */
template <typename TFilter, typename TConfigure>
testing::AssertionResult
TailMatches(const Bytes3D * input, const TConfigure & configure)
{
  const auto compute = [&](Mode mode, const Region & request) {
    const ScopedMode scope(mode);
    const auto       filter = NewDeviceFilter<TFilter>();
    filter->SetInput(input);
    configure(*filter);
    filter->GetOutput()->SetRequestedRegion(ToItkRegion<3>(request));
    filter->Update();
    return Bytes3D::Pointer(filter->GetOutput());
  };
  return SamePixels(compute(Mode::Device, whole).get(), compute(Mode::Off, tail).get());
}

TEST(Neighborhood, OffsetsReachPastTwoToThe32Pixels)
{
  const Device & device = TheQueue().GetDevice();
  if (device.type != DeviceType::GPU || device.largestBuffer < std::uint64_t{ 10 } << 30)
  {
    GTEST_SKIP() << "needs a GPU with buffers of 10 GiB";
  }
  const auto input = Bytes3D::New();
  input->SetRegions(ToItkRegion<3>(whole));
  input->Allocate();
  AdviseHugePages(ViewOf(*input));
  input->FillBuffer(1);
  Random       random(1);
  const Region slices{ { 0, 0, tail.index[2] }, { 2048, 2048, 3 } };
  Fill({ input->GetBufferPointer() + whole.BeginOf(slices), ScalarType::UInt8, slices }, Pattern::Noise, random);

  EXPECT_TRUE((TailMatches<itk::MeanImageFilter<Bytes3D, Bytes3D>>(input, [](auto &) {})));
  EXPECT_TRUE((TailMatches<itk::GradientMagnitudeImageFilter<Bytes3D, Bytes3D>>(input, [](auto &) {})));
  EXPECT_TRUE((TailMatches<itk::BilateralImageFilter<Bytes3D, Bytes3D>>(
    input, [](auto & filter) { filter.AutomaticKernelSizeOff(); })));
}
} // namespace
} // namespace itkcl::test
