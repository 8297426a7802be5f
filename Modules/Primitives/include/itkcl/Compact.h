#ifndef itkcl_Compact_h
#define itkcl_Compact_h

#include "itkcl/CountedArray.h"
#include "itkcl/Options.h"
#include "itkcl/PrimitivePlan.h"
#include "itkcl/TileChain.h"

namespace itkcl
{
/** At most one of Values and Indices, one Where, and one AtMost. */
struct CompactOptions
{
  enum class Result : std::uint8_t
  {
    Values,
    Indices
  };

  /** The answer of Where. Null for the default. */
  struct Predicate
  {
    const KernelSource * source;
  };

  /** From options in any order. */
  template <typename... TOptions, typename = Questions<Result, Predicate, Capacity>::AnsweredOnceBy<TOptions...>>
  CompactOptions(const TOptions &... options)
    : result(AnswerOr(Result::Values, options...))
    , predicate(AnswerOr(Predicate{}, options...))
    , capacity(AnswerOr(Capacity{}, options...))
  {}

  Result    result;
  Predicate predicate;
  Capacity  capacity;
};

/** Returns the kept elements' values. The default. */
using Values = Choice<CompactOptions::Result, CompactOptions::Result::Values>;

/** Returns the kept elements' indices, as UInt64. */
using Indices = Choice<CompactOptions::Result, CompactOptions::Result::Indices>;

/** Without this, an element is kept where the second array, or else the value, is not zero. */
struct Where
{
  /** `predicate` defines the struct `Parameters` and `bool Keep(Element, Parameters)`, and must outlive the plan. */
  explicit Where(const KernelSource & predicate)
    : answer{ &predicate }
  {}
  explicit Where(KernelSource &&) = delete;

  using Question = CompactOptions::Predicate;
  Question answer;
};

/** Keeps some elements, in their order. The result is the same on every device. */
class CompactPlan : public PrimitivePlan
{
public:
  /** The predicate is compiled in. */
  CompactPlan(Queue & queue, const Elements & example, const CompactOptions & options = {});

  /** `parameters` are the predicate's. */
  CountedArray
  Run(const Elements & input, const Parameters & parameters = {});

private:
  ScalarType    m_OutputType;
  std::uint64_t m_Capacity;
  TileChain     m_Chain;
};

/** Makes a CompactPlan and runs it once. */
inline CountedArray
Compact(Queue & queue, const Elements & input, const CompactOptions & options = {}, const Parameters & parameters = {})
{
  return CompactPlan(queue, input, options).Run(input, parameters);
}
} // namespace itkcl

#endif
