#ifndef itkcl_RunningVariation_h
#define itkcl_RunningVariation_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** The coefficient of variation of the floats that are not NaN, as Welford's serial recurrence finds it in float.
 *
 * That is how N4 measures convergence, and it is far from the true value: after some 10^5 terms the running mean hardly
 * moves, and the result can be 80% too high. To stop when ITK stops, this repeats the rounding. It is usually within
 * 1e-4 of the serial result, or with `isRough` of its order of magnitude, in a third of the time.
 */
float
RunningVariation(Queue & queue, const DeviceArray & values, bool isRough = false);
} // namespace itkcl

#endif
