#include "itkcl/CentralDifferences.h"

#include "itkcl/Offset.h"
#include "itkcl/Stencil.h"
#include "itkcl/kernels/CentralDifferences.h"

#include <algorithm>

namespace itkcl
{
namespace
{
constexpr std::int64_t TileWidth = 64;

/** What a work-item computes. */
constexpr Extent BlockInPlanes{ 1, 8, 1 };
constexpr Extent BlockInVolumes{ 1, 2, 4 };

/** Passed by value; CentralDifferences.cl has its twin. */
struct Frame
{
  std::array<double, AxisCount>                        weights;
  std::array<std::array<double, AxisCount>, AxisCount> direction;
};

void
Generate(DeviceRun & run, const std::vector<double> & weights, const std::vector<double> & direction, bool isMagnitude)
{
  const std::size_t dimension = weights.size();
  Frame             frame{};
  std::copy(weights.begin(), weights.end(), frame.weights.begin());
  for (std::size_t i = 0; i < direction.size(); ++i)
  {
    frame.direction[i / dimension][i % dimension] = direction[i];
  }

  run.GenerateOutput({ 1, 1, 1 }, [&](const DeviceImage & input, const DeviceImage & output, const Region & slab) {
    Queue &            queue = run.GetQueue();
    const auto         groupSize = static_cast<std::int64_t>(queue.GetDevice().GroupSize());
    const std::int64_t width = dimension == 1 ? groupSize : std::min(TileWidth, groupSize);
    const Extent &     block = dimension == 3 ? BlockInVolumes : BlockInPlanes;
    Program            program = StartProgramWithOffsets(queue.GetDevice(), std::max(input.count, output.count));
    DefineExtent(program, "RUN", block);
    program.RequireDouble()
      .DefineType("INPUT", input.type)
      .DefineType("OUTPUT", output.type)
      .Define("DIMENSION", static_cast<std::int64_t>(dimension))
      .Define("WIDTH", width)
      .Define("MAGNITUDE", isMagnitude)
      .Define("ROTATES", !direction.empty())
      .Add(kernels::CentralDifferences());
    const Stencil stencil(input, output, slab, { width, groupSize / width * block[1], block[2] });
    queue.Launch(program, "CentralDifferences", stencil.GetGrid(groupSize), input, output, stencil, frame);
  });
}
} // namespace

void
GenerateGradient(DeviceRun & run, const std::vector<double> & weights, const std::vector<double> & direction)
{
  Generate(run, weights, direction, false);
}

void
GenerateGradientMagnitude(DeviceRun & run, const std::vector<double> & weights)
{
  Generate(run, weights, {}, true);
}
} // namespace itkcl
