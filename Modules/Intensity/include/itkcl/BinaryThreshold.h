#ifndef itkcl_BinaryThreshold_h
#define itkcl_BinaryThreshold_h

#include "itkcl/DeviceRun.h"

namespace itkcl
{
/** The bounds are inclusive and have the input's type; the two results have the output's. */
struct ThresholdValues
{
  Scalar lower;
  Scalar upper;
  Scalar inside;
  Scalar outside;
};

/** Generates the run's output from its input. Where a mask is zero, so is the output. */
void
GenerateBinaryThreshold(DeviceRun & run, const ThresholdValues & values, const HostImage & mask = {});
} // namespace itkcl

#endif
