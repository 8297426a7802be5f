#include "FilterSeries.h"

#include "itkBSplineControlPointImageFilter.h"
#include "itkN4BiasFieldCorrectionImageFilter.h"

namespace itkcl::bench
{
namespace
{
/** Four levels of five iterations, with a full mask. No level converges, but with a threshold each iteration must
 * measure how near it is. */
constexpr auto SetLevels = [](auto & filter, Given & given) {
  filter.SetMaskImage(given(Content::Ones));
  filter.SetNumberOfFittingLevels(4);
  filter.SetMaximumNumberOfIterations(itk::Array<unsigned int>(4, 5U));
  filter.SetConvergenceThreshold(static_cast<float>(given.value));
};

template <typename TImage>
using ControlPoints = itk::BSplineControlPointImageFilter<itk::Image<itk::Vector<float, 1>, TImage::ImageDimension>>;

/** Of N4's usual size. */
constexpr auto SetLattice = [](auto & filter, Given & given) {
  auto size = filter.GetSize();
  std::copy_n(given.size.begin(), size.size(), size.begin());
  filter.SetInput(given(Content::Ramp, 11));
  filter.SetSize(size);
  filter.SetSplineOrder(static_cast<unsigned int>(given.value));
};

constexpr Extent Cube{ 256, 256, 256 };

[[maybe_unused]] const std::array registered{
  Add<itk::N4BiasFieldCorrectionImageFilter, T, std::uint8_t, T>(Floats,
                                                                 { "threshold", { 0, 1e-9 }, Content::Positive, Cube },
                                                                 SetLevels),
  Add<itk::N4BiasFieldCorrectionImageFilter, T, std::uint8_t, std::int16_t>(
    Integers,
    { "threshold", { 0 }, Content::Positive, Cube },
    SetLevels),
  Add<ControlPoints, T>(Floats, { "order", { 1, 3 }, Content::None }, SetLattice)
};
} // namespace
} // namespace itkcl::bench
