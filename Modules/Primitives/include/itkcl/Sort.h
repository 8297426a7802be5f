#ifndef itkcl_Sort_h
#define itkcl_Sort_h

#include "itkcl/Scan.h"

namespace itkcl
{
/** The unsigned type of the same size. Where only bits matter, all types of one size share a program through it. */
ScalarType
BitsOf(ScalarType type);

/** At most one of Ascending and Descending. */
struct SortOptions
{
  enum class Order : std::uint8_t
  {
    Ascending,
    Descending
  };

  /** From options in any order. */
  template <typename... TOptions, typename = Questions<Order>::AnsweredOnceBy<TOptions...>>
  SortOptions(const TOptions &... options)
    : order(AnswerOr(Order::Ascending, options...))
  {}

  Order order;
};

/** The default. */
using Ascending = Choice<SortOptions::Order, SortOptions::Order::Ascending>;

/** The highest first. Equal keys still keep their order. */
using Descending = Choice<SortOptions::Order, SortOptions::Order::Descending>;

/** A stable radix sort of the input's values. A second array, if there is one, moves with them. Floats are in IEEE
 * 754's total order: -0 precedes +0, and a NaN lies beyond the infinity of its sign. The result is the same on every
 * device.
 *
 * The plan holds scratch memory of the input's size, and a little more.
 */
class SortPlan : public PrimitivePlan
{
public:
  /** Throws Unsupported if the device's work-groups or local memory are too small. */
  SortPlan(Queue & queue, const Elements & example, const SortOptions & options = {});

  /** Returns new arrays, and leaves the input as it is. */
  Elements
  Run(const Elements & input);

private:
  cl_ulong m_Flip;
  cl_uint  m_PassCount{};
  Grid     m_Grid{};
  Elements m_Spare;

  /** See SortOffsets.cl. With a scan, the counts are each tile's; without, the sort is a Onesweep. */
  DeviceArray             m_Counts;
  std::optional<ScanPlan> m_CountScan;
  Grid                    m_CountingGrid{};
  Buffer                  m_Links;
  cl_uint                 m_Round{};
};

/** Makes a SortPlan and runs it once. */
inline Elements
Sort(Queue & queue, const Elements & input, const SortOptions & options = {})
{
  return SortPlan(queue, input, options).Run(input);
}
} // namespace itkcl

#endif
