#include "itkcl/DistanceMap.h"

#include "itkcl/Stencil.h"
#include "itkcl/kernels/Contour.h"
#include "itkcl/kernels/DistanceMap.h"

#include <algorithm>

namespace itkcl
{
namespace
{
constexpr std::int64_t WordBits = 32;

/** Lines are few and long, so small groups spread them more evenly over a device. */
constexpr std::size_t LinesPerGroup = 64;

/** Along x, ITK walks from site to site while they get nearer, and the kernel looks at the two nearest. Those agree as
 * long as no two positions or distances round to the same number. */
void
RequireDistinctPositions(const DeviceImage & output, const DistanceMapOptions & options)
{
  if (output.type == ScalarType::Float32 && output.region.size[0] > (1 << 21))
  {
    throw Unsupported("a row is too long for distances in float");
  }
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    const double spacing = options.spacing[axis];
    if (!(spacing >= 1e-15 && spacing * static_cast<double>(output.region.size[axis]) <= 1e15))
    {
      throw Unsupported("the spacing is below 1e-15, or the image is longer than 1e15");
    }
  }
}

Grid
GridFor(const Queue & queue, std::uint64_t items, std::size_t largestGroup)
{
  const std::size_t groupSize = std::min(queue.GetDevice().GroupSize(), largestGroup);
  return { DivideRoundingUp(items, groupSize), groupSize };
}
} // namespace

void
SignedDistanceMap(Queue &                    queue,
                  const DeviceImage &        input,
                  const DeviceImage &        output,
                  const DistanceMapOptions & options)
{
  if (input.region != output.region || !TraitsOf(output.type).isFloat || options.background.GetType() != input.type)
  {
    throw Error("a distance map needs images of one region, a real output and a background of the input's type");
  }
  RequireDistinctPositions(output, options);

  const Extent & extent = output.region.size;
  const cl_int4  size = ToInt4(extent);
  const cl_long  rows = extent[1] * extent[2];
  const cl_long  words = rows * DivideRoundingUp(extent[0], WordBits);
  const Buffer   background = queue.Allocate(words * sizeof(cl_uint));
  const Buffer   contour = queue.Allocate(words * sizeof(cl_int4));

  Program program;
  program.DefineType("INPUT", input.type).DefineType("OUTPUT", output.type).RequireDouble();
  program.Add(kernels::Contour()).Add(kernels::DistanceMap());
  const Grid wordGrid = GridFor(queue, words, SIZE_MAX);
  queue.Launch(program, "PackBackground", wordGrid, input, options.background, size, words, background);
  queue.Launch(program, "FindContour", wordGrid, background, size, words, contour);
  queue.Launch(program, "LinkContour", GridFor(queue, rows, LinesPerGroup), contour, size, rows);

  const auto pass = [&](const char * kernel, unsigned int axis, const Buffer & from, const Buffer & to) {
    const cl_long    lines = Product(extent) / extent[axis];
    const Buffer     stacks = queue.Allocate(lines * DivideRoundingUp(extent[axis], WordBits) * sizeof(cl_int2));
    const Parameters parameters{ Scalar(options.spacing[0]),
                                 Scalar(options.spacing[axis]),
                                 Scalar(cl_int{ options.isSquared }),
                                 Scalar(cl_int{ options.insideIsPositive }) };
    queue.Launch(program, kernel, GridFor(queue, lines, LinesPerGroup), from, background, size, parameters, stacks, to);
  };
  if (extent[2] == 1)
  {
    pass("MeasureInSlices", 1, contour, output.buffer);
    return;
  }
  const DeviceImage inSlices = AllocateImage(queue, output.type, output.region);
  pass("MeasureInSlices", 1, contour, inSlices.buffer);
  pass("MeasureAcrossSlices", 2, inSlices.buffer, output.buffer);
}
} // namespace itkcl
