#ifndef itkcl_Reduce_h
#define itkcl_Reduce_h

#include "itkcl/Elements.h"

namespace itkcl
{
/** An associative and commutative operator, fused with a transform of the elements. Its program defines
 *
 * \code
 * typedef ... Accumulator;
 * typedef struct { ... } Parameters;
 * Accumulator Identity(void);
 * Accumulator Absorb(Accumulator, Element, Parameters);
 * Accumulator Combine(Accumulator, Accumulator);
 * \endcode
 */
struct Reduction
{
  Program     program;
  std::size_t accumulatorBytes;
};

/** Adds in a type that may be wider than the elements'. */
Reduction
SumIn(ScalarType type);

/** Returns a buffer with one Accumulator. On one device, the same input gives the same bits in every run. */
Buffer
Reduce(Queue & queue, const Reduction & reduction, const Elements & input, const Parameters & parameters = {});
} // namespace itkcl

#endif
