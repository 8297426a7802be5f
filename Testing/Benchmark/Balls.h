#ifndef itkcl_bench_Balls_h
#define itkcl_bench_Balls_h

#include "FilterSeries.h"
#include "itkFlatStructuringElement.h"

namespace itkcl::bench
{
/** The term for a structuring element. */
struct Flat;

template <typename TPixel, unsigned int VDimension>
struct Argument<Flat, TPixel, VDimension>
{
  using Type = itk::FlatStructuringElement<VDimension>;
};

/** Made once, since that can take ITK longer than the filter takes a device. */
template <unsigned int VDimension>
const itk::FlatStructuringElement<VDimension> &
GetBall(double radius);

constexpr auto SetBall = [](auto & filter, Given & given) {
  filter.SetKernel(GetBall<std::decay_t<decltype(filter)>::OutputImageDimension>(given.value));
};

constexpr auto SetBinaryBall = [](auto & filter, Given & given) {
  filter.SetForegroundValue(1);
  SetBall(filter, given);
};
} // namespace itkcl::bench

#endif
