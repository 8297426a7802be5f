#ifndef itkcl_ReduceByKey_h
#define itkcl_ReduceByKey_h

#include "itkcl/CountedArray.h"
#include "itkcl/Operator.h"
#include "itkcl/PrimitivePlan.h"
#include "itkcl/TileChain.h"

#include <optional>

namespace itkcl
{
/** A key and a value for each run. The two share their count. */
struct Runs
{
  CountedArray keys;
  CountedArray values;
};

/** Reduces each run of equal keys with an operator, which need not be commutative. The keys are the input's second
 * array, and equal if their bits are. Like a scan, the same input gives the same bits in every run on one device. */
class ReduceByKeyPlan : public PrimitivePlan
{
public:
  /** Makes room for a run of each element, or for `runs`. Throws Error if the example has no keys. */
  ReduceByKeyPlan(Queue &                       queue,
                  const Operator &              reduced,
                  const Elements &              example,
                  const std::optional<AtMost> & runs = {});

  /** `parameters` are those of the operator's formula. */
  Runs
  Run(const Elements & input, const Parameters & parameters = {});

private:
  ScalarType    m_OutputType;
  std::uint64_t m_Capacity;
  TileChain     m_Chain;
};

/** Makes a ReduceByKeyPlan and runs it once. */
inline Runs
ReduceByKey(Queue &                       queue,
            const Operator &              reduced,
            const Elements &              input,
            const std::optional<AtMost> & runs = {},
            const Parameters &            parameters = {})
{
  return ReduceByKeyPlan(queue, reduced, input, runs).Run(input, parameters);
}

/** Finds each run of elements with equal bits, and its length as a UInt64. The result is the same on every device. */
class RunLengthPlan
{
public:
  /** Makes room for a run of each element, or for `runs`. */
  RunLengthPlan(Queue & queue, const DeviceArray & example, const std::optional<AtMost> & runs = {});

  /** The keys are the runs' elements, and the values their lengths. */
  Runs
  Run(const DeviceArray & input)
  {
    return m_Counting.Run({ input, input });
  }

private:
  ReduceByKeyPlan m_Counting;
};

/** Makes a RunLengthPlan and runs it once. */
inline Runs
RunLengthEncode(Queue & queue, const DeviceArray & input, const std::optional<AtMost> & runs = {})
{
  return RunLengthPlan(queue, input, runs).Run(input);
}
} // namespace itkcl

#endif
