#include "Chain.h"

#include "itkAddImageFilter.h"
#include "itkMaximumImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkStatisticsImageFilter.h"
#include "itkStreamingImageFilter.h"
#include "itkcl/Settings.h"

namespace itkcl::test
{
namespace
{
using Residency = ChainTest;

TEST_F(Residency, AChainUploadsOnceAndEveryOutputIsRight)
{
  ours.threshold->Update();
  EXPECT_EQ(Transfers(), std::pair(1, 3));
  EXPECT_TRUE(SamePixels(ours.median->GetOutput(), theirs.median->GetOutput()));
  EXPECT_TRUE(SamePixels(ours.gaussian->GetOutput(), theirs.gaussian->GetOutput()));
  EXPECT_TRUE(ResultIsRight());
}

TEST_F(Residency, ReleaseFlagsSkipTheDownloadsBetweenFilters)
{
  ours.ReleaseIntermediates();
  ours.threshold->ReleaseDataFlagOn();
  ours.threshold->Update();
  EXPECT_EQ(Transfers(), std::pair(1, 1));
  EXPECT_TRUE(ResultIsRight());
  EXPECT_TRUE(ours.median->GetOutput()->GetDataReleased());

  ours.median->Update();
  EXPECT_TRUE(SamePixels(ours.median->GetOutput(), theirs.median->GetOutput()));
}

TEST_F(Residency, TheGlobalReleaseFlagCountsToo)
{
  const auto last = NewDeviceFilter<Threshold>();
  last->SetInput(ours.threshold->GetOutput());
  last->SetLowerThreshold(1);
  ours.threshold->InPlaceOn();
  itk::DataObject::GlobalReleaseDataFlagOn();
  last->Update();
  itk::DataObject::GlobalReleaseDataFlagOff();
  EXPECT_EQ(Transfers(), std::pair(1, 1));
  EXPECT_TRUE(SamePixels(last->GetOutput(), theirs.threshold->GetOutput()));
}

TEST_F(Residency, ASinkTakesTheDeviceCopyPieceByPiece)
{
  using Statistics = itk::StatisticsImageFilter<Bytes3D>;
  const auto actual = NewDeviceFilter<Statistics>();
  const auto expected = NewItkFilter<Statistics>();
  ours.ReleaseIntermediates();
  actual->SetInput(ours.gaussian->GetOutput());
  actual->SetNumberOfStreamDivisions(2);
  actual->Update();
  expected->SetInput(theirs.gaussian->GetOutput());
  expected->Update();
  EXPECT_EQ(Transfers(), std::pair(2, 0));
  EXPECT_EQ(actual->GetSumOfSquares(), expected->GetSumOfSquares());
  EXPECT_TRUE(ours.gaussian->GetOutput()->GetDataReleased());
}

TEST_F(Residency, AnInPlaceCpuFilterInBetweenIsSeen)
{
  for (const Chain * chain : { &ours, &theirs })
  {
    const auto inPlace = NewItkFilter<Threshold>();
    inPlace->InPlaceOn();
    inPlace->SetLowerThreshold(130);
    inPlace->SetInput(chain->median->GetOutput());
    chain->ReleaseIntermediates();
    chain->gaussian->SetInput(inPlace->GetOutput());
    chain->threshold->Update();
  }
  EXPECT_EQ(Transfers(), std::pair(2, 2));
  EXPECT_TRUE(ResultIsRight());
}

TEST_F(Residency, ObserversReadAndWriteTheRealPixels)
{
  for (const Chain * chain : { &ours, &theirs })
  {
    const auto invert = [image = chain->median->GetOutput()](const itk::EventObject &) {
      std::for_each_n(
        image->GetBufferPointer(), image->GetBufferedRegion().GetNumberOfPixels(), [](auto & p) { p = ~p; });
    };
    const auto halve = [image = chain->gaussian->GetOutput()](const itk::EventObject &) {
      std::for_each_n(
        image->GetBufferPointer(), image->GetBufferedRegion().GetNumberOfPixels() / 2, [](auto & p) { p /= 2; });
    };
    chain->ReleaseIntermediates();
    chain->median->AddObserver(itk::EndEvent(), invert);
    chain->threshold->AddObserver(itk::StartEvent(), halve);
    chain->median->Modified();
    chain->threshold->Update();
  }
  EXPECT_EQ(Transfers(), std::pair(3, 3));
  EXPECT_TRUE(ResultIsRight());
}

TEST_F(Residency, AnExceptionReleasesWhatWasNeverDownloaded)
{
  ours.ReleaseIntermediates();
  ours.threshold->SetLowerThreshold(200);
  EXPECT_THROW(ours.threshold->Update(), itk::ExceptionObject);
  EXPECT_TRUE(ours.gaussian->GetOutput()->GetDataReleased());
  EXPECT_EQ(ours.gaussian->GetOutput()->GetBufferPointer(), nullptr);

  ours.threshold->SetLowerThreshold(0);
  ours.threshold->Update();
  EXPECT_TRUE(ResultIsRight());
}

TEST_F(Residency, AConsumerThatFallsBackGetsThePixels)
{
  struct Unknown : itk::ZeroFluxNeumannBoundaryCondition<Bytes3D>
  {
  } condition;
  ours.ReleaseIntermediates();
  ours.gaussian->SetInputBoundaryCondition(&condition);
  ours.threshold->Update();
  EXPECT_FALSE(StageOf(ours.gaussian).RanOnDevice());
  EXPECT_EQ(Transfers(), std::pair(2, 2));
  EXPECT_TRUE(ResultIsRight());
}

TEST_F(Residency, ACpuFilterOfTwoBranchesGetsBoth)
{
  std::vector<Bytes3D::Pointer> sums;
  for (const Chain * chain : { &ours, &theirs })
  {
    const auto add = itk::AddImageFilter<Bytes3D>::New();
    chain->ReleaseIntermediates();
    add->SetInput1(chain->median->GetOutput());
    add->SetInput2(chain->median->GetOutput());
    add->Update();
    sums.emplace_back(add->GetOutput());
  }
  EXPECT_TRUE(SamePixels(sums[0].get(), sums[1].get()));
}

TEST_F(Residency, AnInputThatAlsoFeedsTheOtherThroughCpuCodeIsDownloaded)
{
  using Otsu = itk::OtsuThresholdImageFilter<Bytes3D, Bytes3D, Bytes3D>;
  const std::array filters{ NewDeviceFilter<Otsu>(), NewItkFilter<Otsu>() };
  for (const auto & otsu : filters)
  {
    const Chain & chain = otsu == filters[0] ? ours : theirs;
    const auto    cpu = NewItkFilter<Gaussian>();
    cpu->SetInput(chain.threshold->GetOutput());
    cpu->SetVariance(1);
    chain.threshold->ReleaseDataFlagOn();
    otsu->SetInput(cpu->GetOutput());
    otsu->SetMaskImage(chain.threshold->GetOutput());
    otsu->SetMaskOutput(false);
    const ScopedMode mode(otsu == filters[0] ? Mode::Auto : Mode::Off);
    otsu->Update();
  }
  EXPECT_TRUE(SamePixels(filters[0]->GetOutput(), filters[1]->GetOutput()));
}

TEST_F(Residency, TheLastOfTwoInputsStaysOnTheDevice)
{
  using Maximum = itk::MaximumImageFilter<Bytes3D>;
  const std::array filters{ NewDeviceFilter<Maximum>(), NewItkFilter<Maximum>() };
  const Chain      other(input, false);
  ours.ReleaseIntermediates();
  ours.threshold->ReleaseDataFlagOn();
  for (const auto & maximum : filters)
  {
    maximum->SetInput1(other.median->GetOutput());
    maximum->SetInput2((maximum == filters[0] ? ours : theirs).threshold->GetOutput());
    maximum->Update();
  }
  EXPECT_EQ(Transfers(), std::pair(2, 1));
  EXPECT_TRUE(SamePixels(filters[0]->GetOutput(), filters[1]->GetOutput()));
}

TEST_F(Residency, StreamsInPieces)
{
  const auto streamer = itk::StreamingImageFilter<Bytes3D, Bytes3D>::New();
  ours.ReleaseIntermediates();
  streamer->SetInput(ours.threshold->GetOutput());
  streamer->SetNumberOfStreamDivisions(3);
  streamer->Update();
  EXPECT_EQ(Transfers(), std::pair(3, 3));
  EXPECT_TRUE(SamePixels(streamer->GetOutput(), theirs.threshold->GetOutput()));
}

TEST_F(Residency, AGraftedBufferIsWrittenInPlaceDespiteAReleaseFlag)
{
  const Bytes3D::Pointer      own = MakeNoise();
  const unsigned char * const buffer = own->GetBufferPointer();
  ours.median->GraftOutput(own);
  ours.ReleaseIntermediates();
  ours.threshold->Update();
  EXPECT_EQ(own->GetBufferPointer(), buffer);
  EXPECT_TRUE(SamePixels(own.get(), theirs.median->GetOutput()));
  EXPECT_TRUE(ResultIsRight());
}

TEST_F(Residency, NoCopyOutlivesItsUpdate)
{
  ours.threshold->Update();
  for (const Chain * chain : { &ours, &theirs })
  {
    chain->median->GetOutput()->SetPixel({ 9, 1, 7 }, 0); // Without Modified().
    chain->median->GetOutput()->SetPixel({ 10, 1, 7 }, 0);
    chain->gaussian->Modified();
    chain->threshold->Update();
  }
  EXPECT_TRUE(SamePixels(ours.gaussian->GetOutput(), theirs.gaussian->GetOutput()));
}

TEST_F(Residency, ADisconnectedOutputIsOrdinaryMemory)
{
  ours.threshold->Update();
  const Bytes3D::Pointer kept = ours.gaussian->GetOutput();
  kept->DisconnectPipeline();
  ours.gaussian->SetVariance(9);
  ours.gaussian->Update();
  EXPECT_TRUE(SamePixels(kept.get(), theirs.gaussian->GetOutput()));

  // As SimpleITK takes a buffer.
  kept->GetPixelContainer()->ContainerManageMemoryOff();
  delete[] kept->GetBufferPointer();
}
} // namespace
} // namespace itkcl::test
