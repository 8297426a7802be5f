#include "itkcl/Reconstruction.h"

#include "Weakest.h"
#include "itkcl/ItemForEach.h"
#include "itkcl/Stencil.h"
#include "itkcl/Transform.h"
#include "itkcl/kernels/ConstantMarker.h"
#include "itkcl/kernels/PreservedMarker.h"
#include "itkcl/kernels/Reconstruction.h"
#include "itkcl/kernels/ShiftedMarker.h"
#include "itkcl/kernels/Stencil.h"

namespace itkcl
{
namespace
{
/** A launch with nothing to do costs less than asking whether there is. A multiple of every count of colours. */
constexpr int LaunchesPerCheck = 8;

/** The width of all the banks of a GPU's local memory. */
constexpr std::int64_t BankBytes = 128;

/** The twin of Progress in Reconstruction.cl. */
struct Progress
{
  cl_uint settledTiles;
  cl_uint markerPassesMask;
  cl_uint hasNaN;
};

/** The finite value from which a marker has the furthest to go. ITK surrounds the image with it. */
Scalar
StartOfRange(ScalarType type, ReconstructBy by)
{
  return Weakest(type, by == ReconstructBy::Erosion, true);
}

void
RequireAlike(const DeviceImage & a, const DeviceImage & b)
{
  if (a.type != b.type || a.region != b.region)
  {
    throw Error("a reconstruction needs images of one type and region");
  }
}

struct Tile
{
  Extent       size;
  std::size_t  lines;     ///< Along any one axis.
  std::int64_t planeStep; ///< In local memory, where the tile has a ring of pixels around it.
};

/** The largest tile with a work-item for each line, and room for its marker and mask. */
Tile
ChooseTile(const Device & device, ScalarType type, unsigned int dimension)
{
  const auto pixelBytes = static_cast<std::int64_t>(TraitsOf(type).bytes);
  for (std::int64_t side = dimension == 3 ? 16 : 64; side > 1; side /= 2)
  {
    // A warp holds lines from two planes. Half a turn of the banks between those keeps them apart.
    const std::int64_t row = side + 2;
    const std::int64_t planeBytes = RoundUp(row * row * pixelBytes + BankBytes / 2, BankBytes) - BankBytes / 2;
    const std::int64_t depth = dimension == 3 ? side : 1;
    const auto         lines = static_cast<std::size_t>(side * depth);
    const auto         bytes = static_cast<std::uint64_t>(2 * planeBytes * (dimension == 3 ? row : 1));
    if (lines <= device.GroupSize() && bytes <= device.UsableLocalMemory())
    {
      return { { side, side, depth }, lines, planeBytes / pixelBytes };
    }
  }
  throw Unsupported("the device's work-groups are too small");
}

/** Turns the marker in `image` into its reconstruction. */
void
Spread(Queue &              queue,
       ReconstructBy        by,
       const Connectivity & connectivity,
       const Scalar &       outside,
       const DeviceImage &  mask,
       const DeviceImage &  image)
{
  RequireAlike(mask, image);
  if (connectivity.dimension != 3 && (connectivity.dimension != 2 || image.region.size[2] != 1))
  {
    throw Unsupported("the image is neither 2D nor 3D");
  }
  const Tile    tile = ChooseTile(queue.GetDevice(), image.type, connectivity.dimension);
  const Stencil stencil(mask, image, image.region, tile.size);

  Program program;
  program.DefineType("PIXEL", image.type).Define("DILATES", by == ReconstructBy::Dilation);
  program.Define("FULLY_CONNECTED", connectivity.isFull).Define("AXES", connectivity.dimension);
  program.Define("SIDE", tile.size[0]).Define("PLANE", tile.planeStep);
  program.Add(kernels::Stencil()).Add(kernels::Reconstruction());

  const unsigned int colouredAxes = connectivity.isFull ? connectivity.dimension : 1;
  Grid               grid{ 1, tile.lines };
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    grid.groups *= DivideRoundingUp(stencil.tileCount.s[axis], axis < colouredAxes ? 2 : 1);
  }

  const std::uint64_t tileCount = stencil.GetGrid(grid.groupSize).groups;
  const Buffer        state = queue.Allocate(sizeof(Progress) + tileCount * sizeof(cl_uint));
  queue.Zero(state);
  for (Progress progress{}; progress.settledTiles != tileCount;)
  {
    for (cl_int launch = 0; launch < LaunchesPerCheck; ++launch)
    {
      queue.Launch(program, "SettleTiles", grid, image, mask, outside, stencil, launch % (1 << colouredAxes), state);
    }
    queue.Read(state, &progress, sizeof(progress));
    if (progress.markerPassesMask != 0)
    {
      throw Unsupported(by == ReconstructBy::Dilation ? "a marker pixel is above the mask"
                                                      : "a marker pixel is below the mask");
    }
    if (progress.hasNaN != 0)
    {
      throw Unsupported("a pixel is NaN");
    }
  }
}
} // namespace

void
Reconstruct(Queue &              queue,
            ReconstructBy        by,
            const Connectivity & connectivity,
            const DeviceImage &  marker,
            const DeviceImage &  mask,
            const DeviceImage &  output)
{
  RequireAlike(marker, output);
  Cast(queue, marker, output, output.region);
  Spread(queue, by, connectivity, StartOfRange(output.type, by), mask, output);
}

void
ReconstructPreservingIntensities(Queue &              queue,
                                 ReconstructBy        by,
                                 const Connectivity & connectivity,
                                 const DeviceImage &  marker,
                                 const DeviceImage &  mask,
                                 const DeviceImage &  output)
{
  Reconstruct(queue, by, connectivity, marker, mask, output);

  const Scalar start = StartOfRange(output.type, by);
  Program      program;
  program.DefineType("PIXEL", output.type).Add(kernels::PreservedMarker());
  queue.Launch(
    program, "PreserveUnchanged", ItemForEach(queue, output.count), marker, mask, start, output.count, output);
  Spread(queue, by, connectivity, start, mask, output);
}

void
SuppressExtrema(Queue &              queue,
                ReconstructBy        by,
                const Connectivity & connectivity,
                double               height,
                const DeviceImage &  input,
                const DeviceImage &  output)
{
  const double shift = by == ReconstructBy::Dilation ? -height : height;
  const bool   addsInDouble = TraitsOf(input.type).isFloat || TraitsOf(input.type).bytes == 8;
  if (addsInDouble && !queue.GetDevice().hasDouble)
  {
    throw Unsupported("the device has no double precision");
  }
  const Scalar wideShift = addsInDouble ? Scalar(shift) : Scalar(static_cast<cl_long>(shift));
  Transform(queue, kernels::ShiftedMarker(), { input }, output, output.region, { wideShift });
  Spread(queue, by, connectivity, StartOfRange(output.type, by), input, output);
}

void
FillGrayscaleHoles(Queue &              queue,
                   const Connectivity & connectivity,
                   const DeviceImage &  input,
                   const DeviceImage &  output)
{
  // A flood that covers everything drains away over the border.
  const Scalar lowest = Weakest(output.type, false, false);
  const Scalar highest = Weakest(output.type, true, false);
  Transform(queue, kernels::ConstantMarker(), { input }, output, output.region, { highest });
  Spread(queue, ReconstructBy::Erosion, connectivity, lowest, input, output);
}

Cost
CostOfReconstruction(const Connectivity & connectivity)
{
  const bool hasManyNeighbours = connectivity.isFull && connectivity.dimension == 3;
  return { hasManyNeighbours ? 270.0 : 115.0, connectivity.isFull ? 300.0 : 160.0, 0.8, 0.4, true };
}
} // namespace itkcl
