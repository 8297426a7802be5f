#include "FilterSeries.h"

#include "itkSignedMaurerDistanceMapImageFilter.h"

namespace itkcl::bench
{
namespace
{
[[maybe_unused]] const bool registered =
  Add<itk::SignedMaurerDistanceMapImageFilter, T, float>(Usual, On(Content::Mask));
} // namespace
} // namespace itkcl::bench
