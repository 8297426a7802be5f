#include "Case.h"

#include "itkBinaryThresholdImageFilter.h"
#include "itkDiscreteGaussianImageFilter.h"
#include "itkMedianImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkStatisticsImageFilter.h"

namespace itkcl::bench
{
namespace
{
template <typename TImage>
using Mask = itk::Image<unsigned char, TImage::ImageDimension>;

template <typename TImage>
using BinaryThreshold = itk::BinaryThresholdImageFilter<TImage, Mask<TImage>>;
template <typename TImage>
using Otsu = itk::OtsuThresholdImageFilter<TImage, Mask<TImage>>;
template <typename TImage>
using Gaussian = itk::DiscreteGaussianImageFilter<TImage, TImage>;
template <typename TImage>
using Median = itk::MedianImageFilter<TImage, TImage>;

constexpr ScalarType Float = ScalarType::Float32;

[[maybe_unused]] const std::array registered{
  Register<BinaryThreshold>({ nullptr, { 100 }, Float, { 100 } }, [](auto & f, double v) { f.SetLowerThreshold(v); }),
  Register<itk::StatisticsImageFilter>({ nullptr, { 0 }, Float, { 0 } }, [](auto &, double) {}),
  Register<Otsu>({ "bins", { 256, 4096 }, Float, { 256 } }, [](auto & f, double v) { f.SetNumberOfHistogramBins(v); }),
  Register<Gaussian>({ "sigma", { 1, 2, 4, 10 }, Float, { 2 } }, [](auto & f, double v) { f.SetSigma(v); }),
  Register<Median>({ "radius", { 1, 2, 3, 5, 8 }, ScalarType::Int16, { 1, 2 } },
                   [](auto & f, double v) { f.SetRadius(v); })
};
} // namespace
} // namespace itkcl::bench
