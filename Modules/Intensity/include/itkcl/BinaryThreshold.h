#ifndef itkcl_BinaryThreshold_h
#define itkcl_BinaryThreshold_h

#include "itkcl/Elements.h"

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

/** Computes `slab` of `output` from inputs of its layout. Where a second input is zero, so is the output. */
void
BinaryThreshold(Queue &                 queue,
                const Elements &        input,
                const DeviceImage &     output,
                const Region &          slab,
                const ThresholdValues & values);
} // namespace itkcl

#endif
