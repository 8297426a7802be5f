#ifndef itkcl_SelectionNetwork_h
#define itkcl_SelectionNetwork_h

#include "itkcl/Program.h"
#include "itkcl/Region.h"

namespace itkcl
{
/** The body of SelectMedians() in MedianByNetwork.cl: straight-line minima and maxima that find the medians of a
 * `block` of neighbouring pixels. Their windows overlap, and what they have in common is sorted only once.
 * Generated on first use; the reference stays valid. */
const KernelSource &
SelectionNetwork(const Extent & radius, const Extent & block);
} // namespace itkcl

#endif
