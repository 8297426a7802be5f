#include "FilterSeries.h"

#include "itkDiscreteGaussianImageFilter.h"
#include "itkMedianImageFilter.h"

namespace itkcl::bench
{
namespace
{
// The median changes its algorithm after radius 2 in three dimensions, and after radius 5 in two.
[[maybe_unused]] const std::array registered{
  Add<itk::DiscreteGaussianImageFilter, T, T>(Usual, { "sigma", { 2, 10 } }, SetSigma),
  Add<itk::MedianImageFilter, T, T>(Usual, { "radius", { 1, 2, 3 } }, SetRadius),
  AddIn<2, itk::MedianImageFilter, T, T>(Usual, { "radius", { 5, 8 } }, SetRadius),
  AddIn<3, itk::MedianImageFilter, T, T>(Shorts, { "radius", { 5 } }, SetRadius)
};
} // namespace
} // namespace itkcl::bench
