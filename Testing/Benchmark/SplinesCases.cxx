#include "FilterSeries.h"

#include "itkBSplineDecompositionImageFilter.h"

namespace itkcl::bench
{
namespace
{
[[maybe_unused]] const std::array registered{ Add<itk::BSplineDecompositionImageFilter, T, double>(
  Usual,
  { "order", { 3, 5 } },
  [](auto & f, Given & g) { f.SetSplineOrder(g.value); }) };
} // namespace
} // namespace itkcl::bench
