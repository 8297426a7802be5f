#include "itkcl/CentralDifferences.h"

#include "itkcl/Stencil.h"
#include "itkcl/kernels/CentralDifferences.h"
#include "itkcl/kernels/Stencil.h"

#include <algorithm>
#include <cstdlib>

namespace itkcl
{
namespace
{
std::int64_t
Env(const char * n, std::int64_t d)
{
  const char * v = std::getenv(n);
  return v ? std::atoi(v) : d;
} // TMP
const std::int64_t RunLength = Env("NB_CRUN", 4);
const std::int64_t TileWidth = Env("NB_CW", 64);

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
    const unsigned int runAxis = dimension == 3 ? 2 : 1;
    Extent             tile{ width, groupSize / width, 1 };
    Program            program;
    DefineExtent(program, "ITEMS", tile);
    program.RequireDouble()
      .DefineType("INPUT", input.type)
      .DefineType("OUTPUT", output.type)
      .Define("DIMENSION", static_cast<std::int64_t>(dimension))
      .Define("RUN", RunLength)
      .Define("RUN_AXIS", runAxis)
      .Define("MAGNITUDE", isMagnitude)
      .Define("ROTATES", !direction.empty())
      .Add(kernels::Stencil())
      .Add(kernels::CentralDifferences());
    tile[runAxis] *= RunLength;
    const Stencil stencil(input, output, slab, tile);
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
