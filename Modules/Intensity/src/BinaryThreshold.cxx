#include "itkcl/BinaryThreshold.h"

#include "itkcl/Transform.h"
#include "itkcl/kernels/BinaryThreshold.h"

namespace itkcl
{
void
BinaryThreshold(Queue &                 queue,
                const Elements &        input,
                const DeviceImage &     output,
                const Region &          slab,
                const ThresholdValues & values)
{
  Transform(queue,
            kernels::BinaryThreshold(),
            input,
            output,
            slab,
            { values.lower, values.upper, values.inside, values.outside });
}
} // namespace itkcl
