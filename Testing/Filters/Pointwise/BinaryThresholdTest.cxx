#include "Parity.h"

#include "itkBinaryThresholdImageFilter.h"

#include <gmock/gmock.h>

namespace itkcl::test
{
namespace
{
template <typename TImage>
using BinaryThreshold = itk::BinaryThresholdImageFilter<TImage, MaskFor<TImage>>;

TEST(BinaryThreshold, EveryType)
{
  ForEachImageType([](auto * image) {
    const auto configure = [](auto & filter, Random & random) {
      // Bounds that are pixels show whether they are inclusive.
      const auto * pixels = filter.GetInput()->GetBufferPointer();
      const auto   last = static_cast<std::int64_t>(filter.GetInput()->GetBufferedRegion().GetNumberOfPixels()) - 1;
      const auto [lower, upper] = std::minmax(pixels[0], pixels[random.Integer(0, last)]);
      filter.SetLowerThreshold(lower);
      filter.SetUpperThreshold(upper);
      filter.SetInsideValue(random.Integer(0, 255));
      filter.SetOutsideValue(random.Integer(0, 255));
    };
    const ParityOptions options{ 9, 40000, { Pattern::Noise, Pattern::Patches, Pattern::Extremes, Pattern::Noise } };
    EXPECT_TRUE(MatchesItk<BinaryThreshold<std::remove_pointer_t<decltype(image)>>>(configure, options));
  });
}

TEST(BinaryThreshold, InPlace)
{
  const auto configure = [](auto & filter, Random &) {
    filter.InPlaceOn();
    filter.SetUpperThreshold(100);
  };
  EXPECT_TRUE(
    MatchesItk<BinaryThreshold<Bytes3D>>(configure, { 2, 0, { Pattern::Noise }, false, { {}, { 300, 301, 30 } } }));
}

TEST(BinaryThreshold, RejectsCrossedBoundsAsItkDoes)
{
  Random     random(1);
  const auto threshold = NewDeviceFilter<BinaryThreshold<Shorts2D>>();
  threshold->SetInput(MakeImage<Shorts2D>({ {}, { 9, 9, 1 } }, Pattern::Noise, random));
  threshold->SetLowerThreshold(2);
  threshold->SetUpperThreshold(1);
  EXPECT_THAT([&] { threshold->Update(); },
              testing::ThrowsMessage<itk::ExceptionObject>(testing::HasSubstr("Lower threshold cannot be greater")));
}

TEST(BinaryThreshold, FourDimensions)
{
  using Floats4D = itk::Image<float, 4>;
  const auto configure = [](auto & filter, Random &) { filter.SetLowerThreshold(0); };
  EXPECT_TRUE(MatchesItk<BinaryThreshold<Floats4D>>(configure, { 2, 5000 }));
}
} // namespace
} // namespace itkcl::test
