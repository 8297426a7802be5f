#include "Parity.h"

#include "itkMedianImageFilter.h"

#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

namespace itkcl::test
{
namespace
{
/** Parity of a median whose device filter has `error` added to its last pixel. */
template <typename TImage>
testing::AssertionResult
ParityWithOneWrongPixel(typename TImage::PixelType error)
{
  return MatchesItk<itk::MedianImageFilter<TImage, TImage>>([=](auto & filter, Random &) {
    if (dynamic_cast<DeviceStage *>(&filter) != nullptr)
    {
      filter.AddObserver(itk::EndEvent(), [=, output = filter.GetOutput()](const itk::EventObject &) {
        (*output)[output->GetBufferedRegion().GetUpperIndex()] += error;
      });
    }
  });
}

TEST(Parity, CatchesOneWrongPixel)
{
  EXPECT_TRUE(ParityWithOneWrongPixel<Shorts2D>(0));
  EXPECT_THAT(ParityWithOneWrongPixel<Shorts2D>(1).message(), testing::StartsWith("pixel ("));
  EXPECT_THAT(ParityWithOneWrongPixel<Floats2D>(2).message(), testing::StartsWith("pixel ("));
  EXPECT_THAT(ParityWithOneWrongPixel<Floats2D>(NAN).message(), testing::StartsWith("pixel ("));
}

void
WritePastABuffer()
{
  static const KernelSource source("Overrun.cl", "kernel void Overrun(global char * bytes) { bytes[10] = 0; }");
  const GuardedScope        guarded;
  TheQueue().Launch(Program().Add(source), "Overrun", { 1, 1 }, TheQueue().Allocate(10));
}

TEST(Parity, CatchesAWritePastABuffer)
{
  EXPECT_NONFATAL_FAILURE(WritePastABuffer(), "guardViolations");
}
} // namespace
} // namespace itkcl::test
