#ifndef itkcl_test_Chain_h
#define itkcl_test_Chain_h

#include "Parity.h"
#include "itkBinaryThresholdImageFilter.h"
#include "itkDiscreteGaussianImageFilter.h"
#include "itkMedianImageFilter.h"

namespace itkcl::test
{
using Median = itk::MedianImageFilter<Bytes3D, Bytes3D>;
using Gaussian = itk::DiscreteGaussianImageFilter<Bytes3D, Bytes3D>;
using Threshold = itk::BinaryThresholdImageFilter<Bytes3D, Bytes3D>;

inline Bytes3D::Pointer
MakeNoise(const Extent & size = { 16, 16, 16 })
{
  Random random(1);
  return MakeImage<Bytes3D>({ { 5, -3, 2 }, size }, Pattern::Noise, random);
}

/** Median, then Gaussian, then threshold. */
struct Chain
{
  Chain(const Bytes3D * input, bool onDevice)
    : median(onDevice ? NewDeviceFilter<Median>() : NewItkFilter<Median>())
    , gaussian(onDevice ? NewDeviceFilter<Gaussian>() : NewItkFilter<Gaussian>())
    , threshold(onDevice ? NewDeviceFilter<Threshold>() : NewItkFilter<Threshold>())
  {
    median->SetInput(input);
    gaussian->SetInput(median->GetOutput());
    gaussian->SetVariance(1);
    threshold->SetInput(gaussian->GetOutput());
    threshold->SetUpperThreshold(127);
  }

  void
  ReleaseIntermediates() const
  {
    median->ReleaseDataFlagOn();
    gaussian->ReleaseDataFlagOn();
  }

  Median::Pointer    median;
  Gaussian::Pointer  gaussian;
  Threshold::Pointer threshold;
};

/** A chain of device filters, and one of ITK's that is up to date. */
class ChainTest : public testing::Test
{
protected:
  ChainTest() { theirs.threshold->Update(); }

  /** The uploads and downloads since the test began. */
  std::pair<int, int>
  Transfers() const
  {
    const Counters now = TheQueue().GetCounters();
    return { now.uploads - m_Start.uploads, now.downloads - m_Start.downloads };
  }

  testing::AssertionResult
  ResultIsRight() const
  {
    return SamePixels(ours.threshold->GetOutput(), theirs.threshold->GetOutput());
  }

  const GuardedScope     m_Guarded;
  const Counters         m_Start = TheQueue().GetCounters();
  const Bytes3D::Pointer input = MakeNoise();
  const Chain            ours{ input, true };
  const Chain            theirs{ input, false };
};
} // namespace itkcl::test

#endif
