#include "Case.h"

#include "itkSignedMaurerDistanceMapImageFilter.h"

namespace itkcl::bench
{
namespace
{
template <typename TImage>
using Maurer = itk::SignedMaurerDistanceMapImageFilter<TImage, itk::Image<float, TImage::ImageDimension>>;

[[maybe_unused]] const bool registered =
  Register<Maurer>({ nullptr, { 0 }, ScalarType::UInt8, { 0 }, Content::Mask }, [](auto &, double) {});
} // namespace
} // namespace itkcl::bench
