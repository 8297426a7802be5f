#ifndef itkcl_Reduce_h
#define itkcl_Reduce_h

#include "itkcl/Operator.h"
#include "itkcl/PrimitivePlan.h"

namespace itkcl
{
/** An associative and commutative operator on any type, fused with a transform of the elements. */
struct Reduction
{
  /** `definitions` defines
   *
   * \code
   * typedef ... Accumulator;
   * typedef struct { ... } Parameters;
   * Accumulator Identity(void);
   * Accumulator Absorb(Accumulator, Element, Parameters);
   * Accumulator Combine(Accumulator, Accumulator);
   * \endcode
   *
   * and `bytes` is the size of its Accumulator.
   */
  Reduction(Program definitions, std::size_t bytes);

  /** The operator must be commutative. Its type is the Accumulator. */
  Reduction(const Operator & scalarOperator);

  Program     program;
  std::size_t accumulatorBytes;
};

/** The Accumulator of ArgMinimum() and ArgMaximum(), for elements of type T. */
template <typename T>
struct Located
{
  static constexpr std::uint64_t Nowhere = ~std::uint64_t{};

  std::uint64_t index; ///< Nowhere if there is no element, or only NaN.
  T             value;
};

/** These find the first of the equal extremes, and skip a NaN. */
Reduction
ArgMinimum();

/** See ArgMinimum(). */
Reduction
ArgMaximum();

/** Combines all elements. The order depends only on the device, the types and the length, so the same input gives the
 * same bits in every run. */
class ReducePlan : public PrimitivePlan
{
public:
  /** The reduction is compiled in. */
  ReducePlan(Queue & queue, const Reduction & reduction, const Elements & example);

  /** Returns a buffer with one Accumulator. */
  Buffer
  Run(const Elements & input, const Parameters & parameters = {});

private:
  Grid        m_Grid{};
  std::size_t m_AccumulatorBytes;
  Buffer      m_Partials;
};

/** Makes a ReducePlan and runs it once. */
inline Buffer
Reduce(Queue & queue, const Reduction & reduction, const Elements & input, const Parameters & parameters = {})
{
  return ReducePlan(queue, reduction, input).Run(input, parameters);
}
} // namespace itkcl

#endif
