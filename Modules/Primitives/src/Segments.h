#ifndef itkcl_Segments_h
#define itkcl_Segments_h

#include "itkcl/Operator.h"
#include "itkcl/PrimitivePlan.h"
#include "itkcl/TileChain.h"
#include "itkcl/kernels/SegmentedTile.h"
#include "itkcl/kernels/Segments.h"

#include <algorithm>

namespace itkcl
{
/** The host's side of Segments.cl and SegmentedTile.cl. */
struct SegmentedOperator
{
  const Operator & inner;
  bool             byKey;
  bool             byRow;

  TileChain::Needs
  GetNeeds(std::uint64_t count, bool isBackward) const
  {
    const std::size_t valueBytes = TraitsOf(inner.GetType()).bytes;
    const std::size_t pairBytes = 2 * std::max(valueBytes, TraitsOf(IndexTypeFor(count)).bytes);
    return { byKey || byRow ? pairBytes : valueBytes, inner.GetType(), 0, isBackward };
  }

  Program
  StartProgram(const TileChain & chain) const
  {
    return chain.StartProgram(inner.GetProgram().Add(kernels::Segments()))
      .Define("BY_KEY", byKey)
      .Define("BY_ROW", byRow)
      .Add(kernels::SegmentedTile());
  }
};
} // namespace itkcl

#endif
