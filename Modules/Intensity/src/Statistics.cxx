#include "itkcl/Statistics.h"

#include "itkcl/Reduce.h"
#include "itkcl/kernels/Statistics.h"

#include <cstddef>

namespace itkcl
{
namespace
{
/** The twin of the kernel's. Without sums, that ends before `values`. */
struct Accumulator
{
  struct Sum
  {
    double value;
    double error;
  };
  std::uint64_t minimum;
  std::uint64_t maximum;
  Sum           values;
  Sum           squares;
};

Statistics
Accumulate(Queue & queue, const Elements & input, const Scalar & maskValue, bool withSums)
{
  Reduction reduction{ {}, withSums ? sizeof(Accumulator) : offsetof(Accumulator, values) };
  reduction.program.Define("WITH_SUMS", withSums).Add(kernels::Statistics());
  if (withSums)
  {
    reduction.program.RequireDouble();
  }
  Accumulator total{};
  queue.Read(Reduce(queue, reduction, input, { maskValue }), &total, reduction.accumulatorBytes);
  return { { Scalar(input.values.type, &total.minimum), Scalar(input.values.type, &total.maximum) },
           total.values.value + total.values.error,
           total.squares.value + total.squares.error };
}
} // namespace

Extremes
ComputeExtremes(Queue & queue, const Elements & input, const Scalar & maskValue)
{
  return Accumulate(queue, input, maskValue, false).extremes;
}

Statistics
ComputeStatistics(Queue & queue, const DeviceArray & input)
{
  return Accumulate(queue, { input }, {}, true);
}
} // namespace itkcl
