#include "Case.h"

#include "itkDiscreteGaussianImageFilter.h"
#include "itkMedianImageFilter.h"

namespace itkcl::bench
{
namespace
{
template <typename TImage>
using Gaussian = itk::DiscreteGaussianImageFilter<TImage, TImage>;
template <typename TImage>
using Median = itk::MedianImageFilter<TImage, TImage>;

constexpr ScalarType Float = ScalarType::Float32;

[[maybe_unused]] const std::array registered{
  Register<Gaussian>({ "sigma", { 1, 2, 4, 10 }, Float, { 2 } }, [](auto & f, double v) { f.SetSigma(v); }),
  Register<Median>({ "radius", { 1, 2, 3, 5, 8 }, ScalarType::Int16, { 1, 2 } },
                   [](auto & f, double v) { f.SetRadius(v); })
};
} // namespace
} // namespace itkcl::bench
