#ifndef itkcl_SeparableFilter_h
#define itkcl_SeparableFilter_h

#include "itkcl/BoundaryCondition.h"
#include "itkcl/DeviceRun.h"

#include <optional>

namespace itkcl
{
/** Symmetric weights for one axis. */
struct AxisKernel
{
  std::vector<double> weights; ///< From the centre outwards.
  BoundaryCondition   boundary;
};

/** Where the volumes of a four-dimensional image lie along z; see RegionOf(). */
struct VolumeStack
{
  std::int64_t firstSlice;
  std::int64_t depth; ///< Of a volume.
};

/** Makes the run's output by SeparableConvolution() of each component. `kernels` are for x, y and so on, and the last
 * is applied first. With none, the output is a cast. `stack` is given for an image of four dimensions. */
void
GenerateSeparableFilter(DeviceRun &                        run,
                        const std::vector<AxisKernel> &    kernels,
                        const std::optional<VolumeStack> & stack);
} // namespace itkcl

#endif
