#ifndef itkcl_RunningVariation_h
#define itkcl_RunningVariation_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** The coefficient of variation of the floats that are not NaN, as Welford's serial recurrence finds it in float.
 *
 * That is how N4 measures convergence, and it is far from the true value: after some 10^5 terms the running mean hardly
 * moves, and the result can be 80% too high. To stop when ITK stops, this repeats the rounding.
 *
 * On MR images, nine results in ten are within 0.04% of the serial one. The worst are off by 4%, where the running mean
 * creeps past 1 and the spacing of floats doubles. With `isRough`, only the order of magnitude is right.
 */
float
RunningVariation(Queue & queue, const DeviceArray & values, bool isRough = false);
} // namespace itkcl

#endif
