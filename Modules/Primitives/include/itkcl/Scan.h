#ifndef itkcl_Scan_h
#define itkcl_Scan_h

#include "itkcl/Operator.h"
#include "itkcl/Options.h"
#include "itkcl/PrimitivePlan.h"
#include "itkcl/TileChain.h"

#include <optional>

namespace itkcl
{
/** At most one of Inclusive and Exclusive, of Forward and Backward, and of ByKey and AlongAxis. */
struct ScanOptions
{
  enum class Kind : std::uint8_t
  {
    Inclusive,
    Exclusive
  };

  enum class Direction : std::uint8_t
  {
    Forward,
    Backward
  };

  /** Where the scan starts afresh. */
  struct Segments
  {
    bool                  byKey{};
    std::optional<Extent> imageSize{};
    unsigned int          axis{};
  };

  /** From options in any order. */
  template <typename... TOptions, typename = Questions<Kind, Direction, Segments>::AnsweredOnceBy<TOptions...>>
  ScanOptions(const TOptions &... options)
    : kind(AnswerOr(Kind::Inclusive, options...))
    , direction(AnswerOr(Direction::Forward, options...))
    , segments(AnswerOr(Segments{ false, {}, 0 }, options...))
  {}

  Kind      kind;
  Direction direction;
  Segments  segments;
};

/** A result includes its own element. The default. */
using Inclusive = Choice<ScanOptions::Kind, ScanOptions::Kind::Inclusive>;

/** A result combines the elements before its own, so the first is the neutral value. */
using Exclusive = Choice<ScanOptions::Kind, ScanOptions::Kind::Exclusive>;

/** From the first element to the last. The default. */
using Forward = Choice<ScanOptions::Direction, ScanOptions::Direction::Forward>;

/** From the last element to the first: an operator's `earlier` operand lies later in memory. */
using Backward = Choice<ScanOptions::Direction, ScanOptions::Direction::Backward>;

/** Scans each run of equal keys on its own. The keys are the input's second array, and equal if their bits are. */
struct ByKey
{
  using Question = ScanOptions::Segments;
  Question answer{ true, {}, 0 };
};

/** Scans each line of an image on its own. The input holds the pixels of `region`. */
struct AlongAxis
{
  AlongAxis(const Region & region, unsigned int axis)
    : answer{ false, region.size, axis }
  {}

  using Question = ScanOptions::Segments;
  Question answer;
};

/** The running results of an operator, which need not be commutative. The grouping depends only on the device, the
 * types and the size, so the same input gives the same bits in every run. */
class ScanPlan : public PrimitivePlan
{
public:
  /** Throws Error if the example lacks the keys of ByKey, or is not the image of AlongAxis. */
  ScanPlan(Queue & queue, const Operator & scanned, const Elements & example, const ScanOptions & options = {});

  /** Returns an array of the operator's type. */
  DeviceArray
  Run(const Elements & input, const Parameters & parameters = {});

private:
  /** The lines to scan; see ScanAcross.cl. */
  struct Lines
  {
    cl_ulong stride{ 1 };
    cl_ulong length{};
    cl_ulong chunkLength{};
    cl_ulong chunksPerLine{};
    cl_ulong chunkCount{};
  };

  void
  PlanAlongMemory(const Operator & scanned, const Elements & example, const ScanOptions & options);

  void
  PlanAcrossMemory(const Operator & scanned, const Elements & example, const ScanOptions & options);

  ScalarType               m_OutputType;
  cl_int                   m_IsInclusive;
  Lines                    m_Lines;
  std::optional<TileChain> m_Chain;
  DeviceArray              m_ChunkTotals;
};

/** Makes a ScanPlan and runs it once. */
inline DeviceArray
Scan(Queue &             queue,
     const Operator &    scanned,
     const Elements &    input,
     const ScanOptions & options = {},
     const Parameters &  parameters = {})
{
  return ScanPlan(queue, scanned, input, options).Run(input, parameters);
}
} // namespace itkcl

#endif
