#ifndef itkcl_Transform_h
#define itkcl_Transform_h

#include "itkcl/Elements.h"

namespace itkcl
{
/** Computes `slab` of `output` pixel by pixel. The inputs have the output's layout, and the slab is contiguous in it.
 * Each component of a pixel is an element of its own.
 *
 * `formula` defines the struct `Parameters` and `OUTPUT Apply(Element, Parameters)`.
 */
void
Transform(Queue &              queue,
          const KernelSource & formula,
          const Elements &     input,
          const DeviceImage &  output,
          const Region &       slab,
          const Parameters &   parameters = {});

/** For a formula of several files, or with macros of its own. */
void
Transform(Queue &             queue,
          const Program &     formula,
          const Elements &    input,
          const DeviceImage & output,
          const Region &      slab,
          const Parameters &  parameters = {});

/** Transform with static_cast as the formula. */
void
Cast(Queue & queue, const DeviceImage & input, const DeviceImage & output, const Region & slab);
} // namespace itkcl

#endif
