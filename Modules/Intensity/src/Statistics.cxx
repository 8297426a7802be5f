#include "itkcl/Statistics.h"

#include "itkcl/Reduce.h"
#include "itkcl/kernels/Statistics.h"

#include <algorithm>
#include <cstddef>
#include <optional>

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

void
Widen(std::optional<Extremes> & total, const Extremes & more)
{
  const Extremes known = total.value_or(more);
  total = VisitType(more.minimum.GetType(), [&](auto zero) {
    using T = decltype(zero);
    return Extremes{ Scalar(std::min(known.minimum.As<T>(), more.minimum.As<T>())),
                     Scalar(std::max(known.maximum.As<T>(), more.maximum.As<T>())) };
  });
}
} // namespace

MeanAndVariance::MeanAndVariance(double sum, double sumOfSquares, std::uint64_t count)
{
  const auto size = static_cast<double>(count);
  mean = sum / size;
  variance = std::max((sumOfSquares - sum * sum / size) / (size - 1), 0.0);
}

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

Extremes
ComputeExtremes(DeviceRun & run, const MaskedImage & input, const Region & part)
{
  std::optional<Extremes> total;
  run.ForEachPiece({ input.image, input.mask }, part, [&](const std::vector<DeviceImage> & pieces) {
    Widen(total, ComputeExtremes(run.GetQueue(), { pieces[0], pieces[1] }, input.maskValue));
  });
  return total.value_or(Extremes());
}

Statistics
ComputeStatistics(DeviceRun & run, const Region & part)
{
  std::optional<Extremes> extremes;
  long double             sum = 0;
  long double             sumOfSquares = 0;
  run.ForEachPiece({ run.GetInput() }, part, [&](const std::vector<DeviceImage> & pieces) {
    const Statistics piece = ComputeStatistics(run.GetQueue(), pieces[0]);
    Widen(extremes, piece.extremes);
    sum += piece.sum;
    sumOfSquares += piece.sumOfSquares;
  });
  return { extremes.value_or(Extremes()), static_cast<double>(sum), static_cast<double>(sumOfSquares) };
}
} // namespace itkcl
