#include "FilterSeries.h"

#include "itkBilateralImageFilter.h"
#include "itkBinaryMedianImageFilter.h"
#include "itkBoxMeanImageFilter.h"
#include "itkConvolutionImageFilter.h"
#include "itkGaussianOperator.h"
#include "itkGradientImageFilter.h"
#include "itkGradientMagnitudeImageFilter.h"
#include "itkLaplacianImageFilter.h"
#include "itkMeanImageFilter.h"
#include "itkNeighborhoodOperatorImageFilter.h"
#include "itkVotingBinaryHoleFillingImageFilter.h"

namespace itkcl::bench
{
namespace
{
constexpr auto SetBallot = [](auto & filter, Given & given) {
  filter.SetRadius(std::decay_t<decltype(filter.GetRadius())>::Filled(given.value));
  filter.SetForegroundValue(1);
};

constexpr auto SetKernel = [](auto & filter, Given & given) {
  filter.SetKernelImage(given(Content::Ramp, static_cast<std::int64_t>(given.value)));
};

/** Nine taps along an axis, or along the last if the image has fewer. */
constexpr auto SetDirectional = [](auto & filter, Given & given) {
  constexpr unsigned int                  dimension = std::decay_t<decltype(filter)>::ImageDimension;
  itk::GaussianOperator<float, dimension> weights;
  weights.SetDirection(std::min<unsigned int>(given.value, dimension - 1));
  weights.SetVariance(2);
  weights.CreateDirectional();
  filter.SetOperator(weights);
};

constexpr auto SetDomainSigma = [](auto & filter, Given & given) { filter.SetDomainSigma(given.value); };

[[maybe_unused]] const std::array registered{
  Add<itk::MeanImageFilter, T, T>(Usual, { "radius", { 2, 8 } }, SetRadius),
  Add<itk::BoxMeanImageFilter, T, T>(Usual, { "radius", { 2, 25 } }, SetRadius),
  Add<itk::BinaryMedianImageFilter, T, T>(Integers, { "radius", { 1, 3 }, Content::Mask }, SetBallot),
  Add<itk::VotingBinaryHoleFillingImageFilter, T, T>(Bytes, { "radius", { 1, 3 }, Content::Mask }, SetBallot),
  Add<itk::NeighborhoodOperatorImageFilter, T, T>(Floats, { "axis", { 0, 2 } }, SetDirectional),
  Add<itk::ConvolutionImageFilter, T>(Floats, { "length", { 3, 7 } }, SetKernel),
  Add<itk::BilateralImageFilter, T, T>(Usual, { "sigma", { 0.75 } }, SetDomainSigma),
  Add<itk::BilateralImageFilter, T, T>(Floats, { "sigma", { 2 } }, SetDomainSigma),
  Add<itk::GradientImageFilter, T>(Usual),
  Add<itk::GradientMagnitudeImageFilter, T, T>(Usual),
  Add<itk::LaplacianImageFilter, T, T>(Floats)
};
} // namespace
} // namespace itkcl::bench
