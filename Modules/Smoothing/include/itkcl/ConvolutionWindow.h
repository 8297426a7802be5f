#ifndef itkcl_ConvolutionWindow_h
#define itkcl_ConvolutionWindow_h

#include "itkcl/WeightedWindow.h"

namespace itkcl
{
/** The window that convolves with `kernel`, a scalar input of the run. Along an axis of even length it starts with a
 * weight of zero. If the kernel `mayBeStale` on the host, it is read through the run. If the window `isNormalized`, its
 * weights are divided by their sum; a sum of zero is Unsupported. */
WeightedWindow
ConvolutionWindow(DeviceRun & run, const HostImage & kernel, bool mayBeStale, bool isNormalized);
} // namespace itkcl

#endif
