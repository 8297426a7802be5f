#include "Launches.h"

#include "itkcl/Elements.h"
#include "itkcl/kernels/Paint.h"

namespace itkcl
{
Grid
ItemForEach(const Queue & queue, std::uint64_t count)
{
  const std::size_t groupSize = queue.GetDevice().GroupSize();
  return { std::max<std::uint64_t>(DivideRoundingUp(count, groupSize), 1), groupSize };
}

void
Paint(Queue &             queue,
      const Program &     formula,
      const DeviceArray & input,
      const DeviceArray & output,
      const Buffer &      directory,
      const Buffer &      entries,
      const Parameters &  parameters)
{
  if (input.count != output.count)
  {
    throw Error("the input and the output differ in size");
  }
  const ElementTiling tiling(queue.GetDevice(), { input }, output.type);
  const Grid          grid{ DivideRoundingUp(output.count, tiling.GetTileSize()), queue.GetDevice().GroupSize() };
  Program             program = tiling.StartProgram();
  program.DefineType("OUTPUT", output.type).Add(formula).Add(kernels::Paint());
  queue.Launch(program, "PaintImage", grid, input, output, cl_ulong{ output.count }, directory, entries, parameters);
}
} // namespace itkcl
