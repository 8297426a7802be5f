#include "Parity.h"

#include "itkMaskedImageToHistogramFilter.h"
#include "itkcl/Settings.h"

namespace itkcl::test
{
namespace
{
template <typename TImage>
using ToHistogram = itk::Statistics::ImageToHistogramFilter<TImage>;

template <typename TFilter>
std::vector<double>
BinsOf(TFilter & filter)
{
  const auto &        histogram = *filter.GetOutput();
  std::vector<double> results{ static_cast<double>(histogram.GetTotalFrequency()),
                               static_cast<double>(histogram.GetClipBinsAtEnds()) };
  for (std::size_t bin = 0; bin < histogram.Size(); ++bin)
  {
    results.insert(
      results.end(),
      { histogram.GetBinMin(0, bin), histogram.GetBinMax(0, bin), static_cast<double>(histogram.GetFrequency(bin)) });
  }
  return results;
}

template <typename TFilter>
void
SetBins(TFilter & filter, unsigned int count, double lower, double upper)
{
  filter.SetHistogramSize(typename TFilter::HistogramSizeType(1, count));
  filter.SetHistogramBinMinimum(itk::Array<double>(1, lower));
  filter.SetHistogramBinMaximum(itk::Array<double>(1, upper));
}

template <typename TFilter>
void
SetAnyBins(TFilter & filter, Random & random)
{
  // The upper edge is a pixel, which shows that the last bin includes it.
  const double pixel = filter.GetInput()->GetBufferPointer()[0];
  SetBins(filter, random.Pick<unsigned int>({ 1, 7, 256, 3000 }), pixel - random.Real(100, 1e5), pixel);
  filter.SetAutoMinimumMaximum(random.Flip());
  filter.SetMarginalScale(random.Pick<double>({ 0.5, 100 }));
  filter.SetNumberOfStreamDivisions(random.Integer(1, 3));
}

const ParityOptions Exactly{ 10, 10000, { Pattern::Noise, Pattern::Patches }, false, {}, 0, 0 };

template <typename TFilter>
testing::AssertionResult
MatchesWith(void (*configure)(TFilter &, Random &) = SetAnyBins<TFilter>)
{
  return MatchesItk<TFilter>(configure, Exactly, BinsOf<TFilter>);
}

TEST(ImageToHistogram, EveryParameter)
{
  EXPECT_TRUE(MatchesWith<ToHistogram<Floats3D>>());
  EXPECT_TRUE((MatchesWith<ToHistogram<itk::Image<float, 4>>>()));
  EXPECT_TRUE(MatchesWith<ToHistogram<Shorts2D>>());
}

TEST(ImageToHistogram, Defaults)
{
  EXPECT_TRUE(MatchesWith<ToHistogram<Floats3D>>([](auto &, Random &) {}));
  EXPECT_TRUE(MatchesWith<ToHistogram<Bytes2D>>([](auto &, Random &) {}));
}

TEST(ImageToHistogram, TakesWhatIsAlmostTheUpperEdge)
{
  EXPECT_TRUE(MatchesWith<ToHistogram<Doubles2D>>([](auto & filter, Random & random) {
    const auto upper = random.Pick<double>({ 0, 1e-3, -1, 2, 1e6 });
    SetBins(filter, 5, upper - 10, upper);
    filter.AutoMinimumMaximumOff();
    std::generate_n(const_cast<double *>(filter.GetInput()->GetBufferPointer()),
                    filter.GetInput()->GetPixelContainer()->Size(),
                    [&] { return upper + std::max(std::abs(upper), 0.01) * random.Real(0, 4e-15); });
  }));
}

TEST(ImageToHistogram, Masks)
{
  using Filter = itk::Statistics::MaskedImageToHistogramFilter<Floats3D, Bytes3D>;
  EXPECT_TRUE(MatchesWith<Filter>([](Filter & filter, Random & random) {
    const auto mask = MakeImageLike<Bytes3D>(*filter.GetInput(), Pattern::Extremes, random);
    mask->GetBufferPointer()[0] = 1;
    filter.SetMaskImage(mask);
    filter.SetMaskValue(1);
    SetAnyBins(filter, random);
  }));
}

TEST(ImageToHistogram, FindsTheRangeOfNarrowPixelsInPiecesWithoutASecondUpload)
{
  Random                              random(1);
  const auto                          input = MakeImage<Shorts2D>({ {}, { 50, 40, 1 } }, Pattern::Noise, random);
  const auto                          ours = NewDeviceFilter<ToHistogram<Shorts2D>>();
  const auto                          theirs = NewItkFilter<ToHistogram<Shorts2D>>();
  const DeviceRun::ScopedLargestPiece fourPieces(500);
  const std::uint64_t                 uploads = TheQueue().GetCounters().uploads;
  for (const auto & filter : { ours, theirs })
  {
    filter->SetInput(input);
    filter->AutoMinimumMaximumOn();
    filter->Update();
  }
  EXPECT_EQ(TheQueue().GetCounters().uploads, uploads + 4);
  EXPECT_EQ(BinsOf(*ours), BinsOf(*theirs));
}

TEST(ImageToHistogram, MergesPiecesThatFellBack)
{
  Random     random(1);
  const auto input = MakeImage<Floats3D>({ {}, { 20, 20, 9 } }, Pattern::Noise, random);
  for (const int pieceOnDevice : { 0, 1 })
  {
    const auto ours = NewDeviceFilter<ToHistogram<Floats3D>>();
    const auto theirs = NewItkFilter<ToHistogram<Floats3D>>();
    ours->AddObserver(itk::ProgressEvent(), [&](const itk::EventObject &) {
      SetMemoryLimit(ours->GetCurrentRequestNumber() + 1 == pieceOnDevice ? 0 : 1);
    });
    const std::uint64_t uploads = TheQueue().GetCounters().uploads;
    for (const auto & filter : { ours, theirs })
    {
      filter->SetInput(input);
      filter->AutoMinimumMaximumOff();
      SetBins(*filter, 30, -5e5, 7e5);
      filter->SetNumberOfStreamDivisions(3);
      filter->Update();
    }
    SetMemoryLimit(0);
    EXPECT_EQ(TheQueue().GetCounters().uploads, uploads + 1);
    EXPECT_EQ(BinsOf(*ours), BinsOf(*theirs));
  }
}
} // namespace
} // namespace itkcl::test
