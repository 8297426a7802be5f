#include "itkcl/Scan.h"

#include "itkcl/Reduce.h"
#include "itkcl/kernels/GroupReduce.h"
#include "itkcl/kernels/GroupScan.h"
#include "itkcl/kernels/Scan.h"

namespace itkcl
{
DeviceArray
Scan(Queue & queue, const DeviceArray & input, ScalarType outputType, ScanKind kind)
{
  const ElementTiling tiling(queue.GetDevice(), { input }, outputType);
  const Grid          grid = tiling.GetTraversalGrid();
  const cl_ulong      share = RoundUp(DivideRoundingUp(input.count, grid.groups), tiling.GetTileSize());

  Program program = tiling.StartProgram();
  program.Add(SumIn(outputType).program).Add(kernels::GroupReduce()).Add(kernels::GroupScan()).Add(kernels::Scan());

  const DeviceArray totals = AllocateArray(queue, outputType, grid.groups);
  DeviceArray       output = AllocateArray(queue, outputType, input.count);
  const cl_int      inclusive = kind == ScanKind::Inclusive;
  queue.Launch(program, "TotalShares", grid, input, input.count, share, Parameters(), totals);
  queue.Launch(program, "ScanShares", grid, input, input.count, share, Parameters(), totals, inclusive, output);
  return output;
}
} // namespace itkcl
