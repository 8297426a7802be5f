#include "itkcl/BinaryThreshold.h"

#include "itkcl/Transform.h"
#include "itkcl/kernels/BinaryThreshold.h"

namespace itkcl
{
void
GenerateBinaryThreshold(DeviceRun & run, const ThresholdValues & values, const HostImage & mask)
{
  const Parameters parameters{ values.lower, values.upper, values.inside, values.outside };
  run.GenerateOutputFrom(
    { Source::Around(run.GetInput()), Source::Around(mask) },
    [&](const auto & inputs, const DeviceImage & output, const Region & slab) {
      Transform(run.GetQueue(), kernels::BinaryThreshold(), { inputs[0], inputs[1] }, output, slab, parameters);
    });
}
} // namespace itkcl
