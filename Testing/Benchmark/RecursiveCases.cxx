#include "FilterSeries.h"

#include "itkGradientMagnitudeRecursiveGaussianImageFilter.h"
#include "itkHessianRecursiveGaussianImageFilter.h"
#include "itkHessianToObjectnessMeasureImageFilter.h"
#include "itkLaplacianRecursiveGaussianImageFilter.h"
#include "itkMultiScaleHessianBasedMeasureImageFilter.h"
#include "itkRecursiveGaussianImageFilter.h"
#include "itkSmoothingRecursiveGaussianImageFilter.h"
#include "itkcl/Catalog.h"

namespace itkcl::bench
{
namespace
{
template <typename TImage>
using Hessians = typename itk::HessianRecursiveGaussianImageFilter<TImage>::OutputImageType;
template <typename TImage>
using Objectness = itk::HessianToObjectnessMeasureImageFilter<Hessians<TImage>, TImage>;
template <typename TImage>
using MultiScale = itk::MultiScaleHessianBasedMeasureImageFilter<TImage, Hessians<TImage>>;

/** Bright vessels, at sigma 2 and up. */
constexpr auto SetScales = [](auto & filter, Given & given) {
  using Vessels = Objectness<typename std::decay_t<decltype(filter)>::OutputImageType>;
  static const Catalog::Creator create = Catalog::GetListed().Find(typeid(Vessels)).createItkFilter;
  filter.SetHessianToMeasureFilter(static_cast<Vessels *>(create().GetPointer()));
  filter.SetSigmaMinimum(2);
  filter.SetSigmaMaximum(8);
  filter.SetNumberOfSigmaSteps(given.value);
};

constexpr auto SetObject = [](auto & filter, Given & given) {
  filter.SetObjectDimension(std::min<unsigned int>(given.value, filter.ImageDimension - 1));
};

// The work of a recursive filter does not depend on its sigma.
[[maybe_unused]] const std::array registered{
  Add<itk::RecursiveGaussianImageFilter, T, T>(Usual,
                                               { "axis", { 0, 1 } },
                                               [](auto & f, Given & g) { f.SetDirection(g.value); }),
  Add<itk::SmoothingRecursiveGaussianImageFilter, T, T>(Usual, { "sigma", { 8 } }, SetSigma),
  Add<itk::GradientMagnitudeRecursiveGaussianImageFilter, T, T>(Usual, { "sigma", { 2 } }, SetSigma),
  Add<itk::LaplacianRecursiveGaussianImageFilter, T, T>(Floats, { "sigma", { 2 } }, SetSigma),
  Add<itk::HessianRecursiveGaussianImageFilter, T>(Usual, { "sigma", { 2 } }, SetSigma),
  Add<Objectness, T>(Floats, { "object", { 1, 2 } }, SetObject),
  Add<MultiScale, T>(Floats, { "scales", { 1, 4 } }, SetScales)
};
} // namespace
} // namespace itkcl::bench
