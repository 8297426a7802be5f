#include "itkcl/Transform.h"

#include "itkcl/kernels/Cast.h"
#include "itkcl/kernels/Transform.h"

namespace itkcl
{
void
Transform(Queue &             queue,
          const Program &     formula,
          const Elements &    input,
          const DeviceImage & output,
          const Region &      slab,
          const Parameters &  parameters)
{
  if (input.values.count != output.count || !output.region.Contains(slab) || !output.region.IsContiguous(slab))
  {
    throw Error("a transform needs images of one layout, and a slab that is contiguous in them");
  }
  const ElementTiling tiling(queue.GetDevice(), input, output.type);
  const cl_ulong      begin = output.region.BeginOf(slab) * output.components;
  const cl_ulong      end = output.region.EndOf(slab) * output.components;
  const Grid          grid{ DivideRoundingUp(end, tiling.GetTileSize()) - begin / tiling.GetTileSize(),
                            queue.GetDevice().GroupSize() };

  Program program = tiling.StartProgram();
  program.DefineType("OUTPUT", output.type).Add(formula).Add(kernels::Transform());
  queue.Launch(program, "Transform", grid, input.values, input.second, output, begin, end, parameters);
}

void
Transform(Queue &              queue,
          const KernelSource & formula,
          const Elements &     input,
          const DeviceImage &  output,
          const Region &       slab,
          const Parameters &   parameters)
{
  Transform(queue, Program().Add(formula), input, output, slab, parameters);
}

void
Cast(Queue & queue, const DeviceImage & input, const DeviceImage & output, const Region & slab)
{
  Transform(queue, kernels::Cast(), { input }, output, slab);
}
} // namespace itkcl
