#include "Case.h"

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

#include <numeric>

namespace itkcl::bench
{
namespace
{
template <typename TImage>
using Mean = itk::MeanImageFilter<TImage, TImage>;
template <typename TImage>
using BoxMean = itk::BoxMeanImageFilter<TImage, TImage>;
template <typename TImage>
using BinaryMedian = itk::BinaryMedianImageFilter<TImage, TImage>;
template <typename TImage>
using HoleFilling = itk::VotingBinaryHoleFillingImageFilter<TImage, TImage>;
template <typename TImage>
using Operator = itk::NeighborhoodOperatorImageFilter<TImage, TImage>;
template <typename TImage>
using Convolution = itk::ConvolutionImageFilter<TImage>;
template <typename TImage>
using Bilateral = itk::BilateralImageFilter<TImage, TImage>;
template <typename TImage>
using Gradient = itk::GradientImageFilter<TImage>;
template <typename TImage>
using GradientMagnitude = itk::GradientMagnitudeImageFilter<TImage, TImage>;
template <typename TImage>
using Laplacian = itk::LaplacianImageFilter<TImage, TImage>;

const auto keepDefaults = [](auto &, double) {};
const auto setRadius = [](auto & filter, double radius) { filter.SetRadius(radius); };
const auto setBallot = [](auto & filter, double radius) {
  filter.SetRadius(std::decay_t<decltype(filter.GetRadius())>::Filled(radius));
  filter.SetForegroundValue(1);
};
const auto setKernel = [](auto & filter, double length) {
  using Kernel = typename std::decay_t<decltype(filter)>::KernelImageType;
  const auto kernel = Kernel::New();
  kernel->SetRegions(Kernel::SizeType::Filled(length));
  kernel->Allocate();
  std::iota(kernel->GetBufferPointer(), kernel->GetBufferPointer() + kernel->GetPixelContainer()->Size(), 1);
  filter.SetKernelImage(kernel);
};

/** Nine taps along an axis, or along the last if the image has fewer. */
const auto setDirectional = [](auto & filter, double axis) {
  constexpr unsigned int                  dimension = std::decay_t<decltype(filter)>::ImageDimension;
  itk::GaussianOperator<float, dimension> weights;
  weights.SetDirection(std::min<unsigned int>(axis, dimension - 1));
  weights.SetVariance(2);
  weights.CreateDirectional();
  filter.SetOperator(weights);
};

constexpr ScalarType Byte = ScalarType::UInt8;
constexpr ScalarType Float = ScalarType::Float32;

[[maybe_unused]] const std::array registered{
  Register<Mean>({ "radius", { 1, 2, 3, 4, 5, 8, 25 }, Float, { 2 } }, setRadius),
  RegisterFor<BoxMean, float>({ "radius", { 2, 10, 100 }, Float, {} }, setRadius),
  RegisterFor<BinaryMedian, std::uint8_t>({ "radius", { 1, 3 }, Byte, {}, Content::Mask }, setBallot),
  RegisterFor<HoleFilling, std::uint8_t>({ "radius", { 1 }, Byte, {}, Content::Mask }, setBallot),
  RegisterFor<Operator, float>({ "axis", { 0, 1, 2 }, Float, {} }, setDirectional),
  RegisterFor<Convolution, float>({ "length", { 3, 5, 7, 9, 15 }, Float, {} }, setKernel),
  RegisterFor<Bilateral, float>({ "sigma", { 0.75, 2 }, Float, {} },
                                [](auto & filter, double sigma) { filter.SetDomainSigma(sigma); }),
  RegisterFor<Gradient, float>({ nullptr, { 0 }, Float, {} }, keepDefaults),
  Register<GradientMagnitude>({ nullptr, { 0 }, Float, { 0 } }, keepDefaults),
  RegisterFor<Laplacian, float>({ nullptr, { 0 }, Float, {} }, keepDefaults)
};
} // namespace
} // namespace itkcl::bench
