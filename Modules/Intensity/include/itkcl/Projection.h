#ifndef itkcl_Projection_h
#define itkcl_Projection_h

#include "itkcl/DeviceRun.h"

namespace itkcl
{
/** What to make of each line along an axis, and where the results go. */
struct Projection
{
  enum class Kind : std::uint8_t
  {
    Maximum,
    Minimum,
    Sum,
    Mean
  };

  /** One number for each of up to four axes. */
  using PerAxis = std::array<std::uint64_t, 4>;

  Kind         kind;
  ScalarType   accumulator;
  unsigned int axis;
  Region       part{};             ///< Of the input. In four dimensions, its volumes lie one after another along z.
  PerAxis      size{ 1, 1, 1, 1 }; ///< Of that part.
  PerAxis      outputStrides{};    ///< In pixels, for a step along each axis of the input.
};

/** Generates the run's output, which must fit the device; the input need not. Sums are added in the order of the axis.
 */
void
GenerateProjection(DeviceRun & run, const Projection & projection);
} // namespace itkcl

#endif
