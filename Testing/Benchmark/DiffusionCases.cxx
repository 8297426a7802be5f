#include "FilterSeries.h"

#include "itkCLCannyEdgeDetectionBase.h"
#include "itkCurvatureAnisotropicDiffusionImageFilter.h"
#include "itkCurvatureFlowImageFilter.h"
#include "itkGradientAnisotropicDiffusionImageFilter.h"

namespace itkcl::bench
{
namespace
{
constexpr auto SetSteps = [](auto & filter, Given & given) {
  filter.SetNumberOfIterations(given.value);
  filter.SetTimeStep(0.0625);
};

constexpr auto SetVariance = [](auto & filter, Given & given) {
  filter.SetVariance(given.value);
  filter.SetLowerThreshold(30);
  filter.SetUpperThreshold(80);
};

[[maybe_unused]] const std::array registered{
  Add<itk::GradientAnisotropicDiffusionImageFilter, T, T>(Floats, { "steps", { 1, 5 } }, SetSteps),
  Add<itk::CurvatureAnisotropicDiffusionImageFilter, T, T>(Floats, { "steps", { 1, 5 } }, SetSteps),
  Add<itk::CurvatureFlowImageFilter, T, T>(Floats, { "steps", { 1, 5 } }, SetSteps),
  Add<itk::CurvatureFlowImageFilter, T, double>(Integers, { "steps", { 5 } }, SetSteps),
  Add<itk::CLCannyEdgeDetectionBase, T, T>(Floats, { "variance", { 1, 4 } }, SetVariance)
};
} // namespace
} // namespace itkcl::bench
