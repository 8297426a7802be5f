#include "itkcl/DistanceMap.h"

#include "itkcl/ItemForEach.h"
#include "itkcl/Stencil.h"
#include "itkcl/kernels/Contour.h"
#include "itkcl/kernels/DistanceMap.h"
#include "itkcl/kernels/LineSegments.h"

#include <algorithm>
#include <cmath>

namespace itkcl
{
namespace
{
constexpr std::int64_t WordBits = 32;

/** Lines are few and long, so small groups spread them more evenly over a device. */
constexpr std::size_t LinesPerGroup = 64;

/** Where its work-items take segments. With fewer, each of a group's writes would be too short for the memory. */
constexpr std::int64_t FewestLinesPerGroup = 4;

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
    const bool   isInRange = spacing >= 1e-15 && spacing * static_cast<double>(output.region.size[axis]) <= 1e15;
    if (!isInRange)
    {
      throw Unsupported("the spacing is below 1e-15, or the image is longer than 1e15");
    }
  }
}

/** How many segments to cut each line into: a power of two. They repeat their walks, so a few would gain nothing. */
std::int64_t
ChooseSegments(const Device & device, std::int64_t lines, std::int64_t length)
{
  const std::int64_t itemsToFill = device.type == DeviceType::CPU ? 0 : std::int64_t{ 1024 } * device.computeUnits;
  const std::int64_t most = std::min({ itemsToFill / lines,
                                       DivideRoundingUp(length, WordBits),
                                       static_cast<std::int64_t>(device.GroupSize()) / FewestLinesPerGroup });
  return most < 4 ? 1 : std::int64_t{ 1 } << std::ilogb(most);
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
  program.Add(kernels::Contour()).Add(kernels::LineSegments()).Add(kernels::DistanceMap());
  const Grid wordGrid = ItemForEach(queue, words);
  queue.Launch(program, "PackBackground", wordGrid, input, options.background, size, words, background);
  queue.Launch(program, "FindContour", wordGrid, background, size, words, contour);
  queue.Launch(program, "LinkContour", ItemForEach(queue, rows, LinesPerGroup), contour, size, rows);

  const auto pass = [&](const char * kernel, unsigned int axis, const Buffer & from, const Buffer & to) {
    const cl_long      lines = Product(extent) / extent[axis];
    const std::int64_t segments = ChooseSegments(queue.GetDevice(), lines, extent[axis]);
    const std::int64_t lineWords = DivideRoundingUp(extent[axis], WordBits);
    const Buffer       stacks = queue.Allocate((segments == 1 ? 1 : 2) * lines * lineWords * sizeof(cl_int2));
    const Grid         grid =
      ItemForEach(queue, lines * segments, std::max<std::size_t>(LinesPerGroup, 2 * FewestLinesPerGroup * segments));
    const Parameters parameters{ Scalar(options.spacing[0]),
                                 Scalar(options.spacing[axis]),
                                 Scalar(cl_int{ options.isSquared }),
                                 Scalar(cl_int{ options.insideIsPositive }),
                                 Scalar(static_cast<cl_int>(grid.groupSize / segments)),
                                 Scalar(static_cast<cl_int>(DivideRoundingUp(lineWords, segments) * WordBits)) };
    queue.Launch(program, kernel, grid, from, background, size, parameters, stacks, to);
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
