#include "itkcl/WeightedWindow.h"

#include "itkcl/Channels.h"
#include "itkcl/Offset.h"
#include "itkcl/Stencil.h"
#include "itkcl/kernels/Boundary.h"
#include "itkcl/kernels/Bilateral.h"
#include "itkcl/kernels/WeightedSum.h"
#include "itkcl/kernels/WeightedWindow.h"

#include <algorithm>
#include <cmath>

namespace itkcl
{
namespace
{
constexpr std::int64_t RunLength = 8;
constexpr std::int64_t MostRows = 32;
constexpr std::int64_t LongestFixedLength = 11;
constexpr std::size_t  LargestTable = 1 << 24;

/** What WeightedWindow.cl does with each tap. */
struct Formula
{
  Program             program;
  Parameters          parameters;
  std::vector<double> table{};
};

/** How a launch divides the image and the window. */
struct Tiling
{
  Tiling(const Device & device, const Extent & radius)
    : exchangesAxes(radius[1] == 0 && radius[2] > 0)
    , lengths(this->Arranged({ 2 * radius[0] + 1, 2 * radius[1] + 1, 2 * radius[2] + 1 }))
    , items(static_cast<std::int64_t>(device.GroupSize()))
    , rows(std::min(MostRows, items))
    , run(std::min(RunLength, rows))
    , width(items / rows * run)
  {
    const auto         room = static_cast<std::int64_t>(device.UsableLocalMemory() / sizeof(double));
    const std::int64_t mostColumns = std::min(items, room / rows - 1);
    if (mostColumns < width)
    {
      throw Unsupported("a tile exceeds the device's local memory");
    }
    block = { std::min(lengths[0], mostColumns - width + 1), 1, 1 };
    const std::int64_t pitch = (width + block[0] - 1) | 1;
    if (block[0] == lengths[0])
    {
      block[1] = std::min(room / pitch - rows + 1, lengths[1]);
    }
    localBytes = (rows + block[1] - 1) * pitch * sizeof(double);
  }

  Extent
  Arranged(const Extent & extent) const
  {
    return exchangesAxes ? Extent{ extent[0], extent[2], extent[1] } : extent;
  }

  bool         exchangesAxes;
  Extent       lengths;
  std::int64_t items;
  std::int64_t rows;
  std::int64_t run;
  std::int64_t width;
  Extent       block{};
  std::size_t  localBytes{};
};

void
WeighWindows(Queue &                   queue,
             const DeviceImage &       input,
             const DeviceImage &       output,
             const Region &            region,
             const WeightedWindow &    window,
             const BoundaryCondition & boundary,
             unsigned int              component,
             const Formula &           formula)
{
  const Tiling  tiling(queue.GetDevice(), window.radius);
  const bool    isFixed = tiling.lengths[0] <= LongestFixedLength && tiling.block[0] == tiling.lengths[0];
  const Stencil stencil(input, output, region, tiling.Arranged({ tiling.width, tiling.rows, 1 }));
  Program       program = StartProgramWithOffsets(queue.GetDevice(), std::max(input.count, output.count));
  program.RequireDouble()
    .DefineType("INPUT", input.type)
    .DefineType("OUTPUT", output.type)
    .Define("RUN", tiling.run)
    .Define("ROWS", tiling.rows)
    .Define("WIDTH", tiling.width)
    .Define("FIXED_LENGTH", isFixed ? tiling.lengths[0] : 0)
    .Define("EXCHANGES_AXES", tiling.exchangesAxes)
    .Define("BOUNDARY", static_cast<std::int64_t>(boundary.kind))
    .Add(formula.program)
    .Add(kernels::Boundary())
    .Add(kernels::WeightedWindow());
  constexpr std::uint64_t zero = 0;
  queue.Launch(program,
               "WeighWindows",
               stencil.GetGrid(queue.GetDevice().GroupSize()),
               input,
               output,
               stencil,
               ToInt4(tiling.lengths),
               ToInt4(tiling.block),
               queue.Write(window.weights),
               formula.table.empty() ? Buffer() : queue.Write(formula.table),
               boundary.kind == Boundary::Constant ? boundary.constant.at(component) : Scalar(input.type, &zero),
               formula.parameters,
               LocalMemory{ tiling.localBytes });
}

void
Generate(DeviceRun & run, const WeightedWindow & window, const BoundaryCondition & boundary, const Formula & formula)
{
  if (window.weights.size() != CheckedWindowSize(window.radius))
  {
    throw Unsupported("the window does not have a weight for each pixel");
  }
  Extent reach{};
  std::transform(window.radius.begin(), window.radius.end(), reach.begin(), [&](std::int64_t radius) {
    return boundary.ReachOf(radius);
  });
  run.GenerateOutput(reach, [&](const DeviceImage & input, const DeviceImage & output, const Region & slab) {
    Queue &      queue = run.GetQueue();
    unsigned int component = 0;
    ForEachChannel(queue, input, output, slab, reach, [&](const auto &... channel) {
      WeighWindows(queue, channel..., window, boundary, component++, formula);
    });
  });
}

/** The product of two floats fits a double. */
bool
ProductsAreExact(ScalarType input, const std::vector<double> & weights)
{
  const auto isFloat = [](double weight) {
    return std::abs(weight) <= TraitsOf(ScalarType::Float32).highest && static_cast<float>(weight) == weight;
  };
  return (input == ScalarType::Float32 || TraitsOf(input).bytes <= 2) &&
         std::all_of(weights.begin(), weights.end(), isFloat);
}
} // namespace

double
WindowSize(const Extent & radius)
{
  double size = 1;
  for (const std::int64_t length : radius)
  {
    size *= 2 * static_cast<double>(length) + 1;
  }
  return size;
}

std::size_t
CheckedWindowSize(const Extent & radius)
{
  if (WindowSize(radius) > LargestTable)
  {
    throw Unsupported("the window has more than 2^24 pixels");
  }
  return static_cast<std::size_t>(WindowSize(radius));
}

void
GenerateWeightedSum(DeviceRun & run, const WeightedWindow & window, const BoundaryCondition & boundary, double divisor)
{
  Program program;
  program.Define("PRODUCTS_ARE_EXACT", ProductsAreExact(run.GetInput().type, window.weights))
    .Define("DIVIDES", divisor != 1)
    .Add(kernels::WeightedSum());
  Generate(run, window, boundary, { program, { Scalar(divisor) } });
}

void
GenerateBilateral(DeviceRun & run, const WeightedWindow & domain, const RangeGaussian & range)
{
  const double cutoff = 4 * range.sigma;
  const auto   sampleCount = static_cast<double>(range.sampleCount);
  if (range.sampleCount > LargestTable || (cutoff > 0 && std::isinf(sampleCount / cutoff)))
  {
    throw Unsupported("the range Gaussian has more than 2^24 samples, or they cannot be told apart");
  }
  Formula formula{ Program().Add(kernels::Bilateral()), { Scalar(cutoff), Scalar(sampleCount / cutoff) } };

  // A distance just short of the cutoff can round to the end of the table, where ITK reads past its own. Ours has zero.
  formula.table.resize(range.sampleCount + 1);
  const double normalizer = range.sigma * std::sqrt(2 * std::acos(-1.0));
  double       distance = 0;
  for (std::uint64_t i = 0; i < range.sampleCount; ++i, distance += cutoff / sampleCount)
  {
    formula.table[i] = std::exp(-0.5 * distance * distance / (range.sigma * range.sigma)) / normalizer;
  }
  Generate(run, domain, {}, formula);
}

Cost
CostOfWeightedSum(const Extent & radius, unsigned int components)
{
  // ITK's time for a tap grows with the window.
  return { components * (5 + 2 * std::pow(WindowSize(radius), 1.2)),
           components * (30 + 0.75 * WindowSize(radius)),
           0.4 };
}

Cost
CostOfBilateral(const Extent & radius)
{
  return { 13 * WindowSize(radius), 30 + 7.7 * WindowSize(radius), 0.5 };
}
} // namespace itkcl
