#include "Case.h"

#include "itkCLCannyEdgeDetectionBase.h"
#include "itkCurvatureAnisotropicDiffusionImageFilter.h"
#include "itkCurvatureFlowImageFilter.h"
#include "itkGradientAnisotropicDiffusionImageFilter.h"

namespace itkcl::bench
{
namespace
{
template <typename TImage>
using GradientDiffusion = itk::GradientAnisotropicDiffusionImageFilter<TImage, TImage>;
template <typename TImage>
using CurvatureDiffusion = itk::CurvatureAnisotropicDiffusionImageFilter<TImage, TImage>;
template <typename TImage>
using CurvatureFlow = itk::CurvatureFlowImageFilter<TImage, TImage>;
template <typename TImage>
using Canny = itk::CLCannyEdgeDetectionBase<TImage, TImage>;

constexpr auto setSteps = [](auto & filter, double steps) {
  filter.SetNumberOfIterations(static_cast<itk::IdentifierType>(steps));
  filter.SetTimeStep(0.0625);
};

constexpr auto setVariance = [](auto & filter, double variance) {
  filter.SetVariance(variance);
  filter.SetLowerThreshold(30);
  filter.SetUpperThreshold(80);
};

[[maybe_unused]] const bool registered =
  RegisterFor<GradientDiffusion, float, double>({ "steps", { 5 }, ScalarType::Float32, { 5 } }, setSteps) &&
  RegisterFor<CurvatureDiffusion, float, double>({ "steps", { 5 }, ScalarType::Float32, {} }, setSteps) &&
  RegisterFor<CurvatureFlow, float, double>({ "steps", { 5 }, ScalarType::Float32, {} }, setSteps) &&
  RegisterFor<Canny, float, double>({ "variance", { 4 }, ScalarType::Float32, {} }, setVariance);
} // namespace
} // namespace itkcl::bench
