#include "StepsForTypes.h"

#include "itkBilateralImageFilter.h"
#include "itkBinaryMedianImageFilter.h"
#include "itkBoxMeanImageFilter.h"
#include "itkGradientMagnitudeImageFilter.h"
#include "itkMeanImageFilter.h"
#include "itkVotingBinaryHoleFillingImageFilter.h"

namespace itkcl::test
{
namespace
{
const auto takeRadius = [](const auto & filter, Step & step) { TAKE(Radius); };

const auto takeBallot = [](const auto & filter, Step & step) {
  step.Take("Radius", [&](double value) { filter->SetRadius(Bytes2D::SizeType::Filled(value)); });
  TAKE(ForegroundValue);
  TAKE(BackgroundValue);
};

[[maybe_unused]] const std::array registered{
  RegisterFilterFor<itk::MeanImageFilter, Bytes2D, Shorts3D>("Mean", takeRadius),
  RegisterFilterFor<itk::BoxMeanImageFilter, Bytes2D>("BoxMean", takeRadius),
  RegisterFilterFor<itk::BinaryMedianImageFilter, Bytes2D>("BinaryMedian", takeBallot),
  RegisterFilterFor<itk::VotingBinaryHoleFillingImageFilter, Bytes2D>("VotingBinaryHoleFilling",
                                                                      [](const auto & filter, Step & step) {
                                                                        takeBallot(filter, step);
                                                                        TAKE(MajorityThreshold);
                                                                      }),
  RegisterFilterFor<itk::BilateralImageFilter, Bytes2D>("Bilateral",
                                                        [](const auto & filter, Step & step) {
                                                          TAKE(DomainSigma);
                                                          TAKE(DomainMu);
                                                          TAKE(RangeSigma);
                                                        }),
  RegisterFilterFor<itk::GradientMagnitudeImageFilter, Floats2D, Shorts3D>(
    "GradientMagnitude",
    [](const auto & filter, Step & step) { TAKE(UseImageSpacing); })
};
} // namespace
} // namespace itkcl::test
