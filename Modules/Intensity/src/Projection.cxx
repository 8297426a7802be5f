#include "itkcl/Projection.h"

#include "itkcl/kernels/Conversion.h"
#include "itkcl/kernels/Projection.h"

#include <algorithm>

namespace itkcl
{
namespace
{
/** A work-item has this many loads under way, which keeps the memory busy. */
constexpr std::uint64_t MostLoads = 16;

/** Long lines get a tile that is this much longer and narrower, so that few lines still make many groups. */
constexpr std::uint64_t LongTileFactor = 8;

/** The twin of the kernel's. */
struct Lines
{
  std::array<cl_ulong, 3> sizes;
  std::array<cl_ulong, 3> outputStrides;
  cl_ulong                inputStart;
  cl_ulong                outputStart;
  cl_ulong                count;
  cl_ulong                length;
  cl_ulong                stride;
  cl_ulong                wholeLength;
  cl_ulong                stepsBefore;
};

/** The lines of a dense box, whose `start` is counted from that of the projection's part. */
Lines
LinesOf(const Projection &          projection,
        const Projection::PerAxis & start,
        const Projection::PerAxis & size,
        unsigned int                components)
{
  Lines lines{};
  lines.count = lines.stride = components;
  lines.length = size[projection.axis];
  lines.wholeLength = projection.size[projection.axis];
  lines.stepsBefore = start[projection.axis];
  for (unsigned int other = 0; other < lines.sizes.size(); ++other)
  {
    const unsigned int axis = other < projection.axis ? other : other + 1;
    lines.sizes[other] = size[axis];
    lines.outputStrides[other] = projection.outputStrides[axis] * components;
    lines.outputStart += start[axis] * lines.outputStrides[other];
    lines.count *= size[axis];
    lines.stride *= axis < projection.axis ? size[axis] : 1;
  }
  return lines;
}

/** A piece is up to three boxes in four dimensions: the end of a volume, whole volumes, and the start of one. */
std::vector<Lines>
BoxesOf(const Projection & projection, const DeviceImage & piece)
{
  const auto offset = [&](int axis) -> std::uint64_t { return piece.region.index[axis] - projection.part.index[axis]; };
  const std::uint64_t width = piece.region.size[0];
  const std::uint64_t height = piece.region.size[1];
  const std::uint64_t slices = piece.region.size[2];
  const std::uint64_t depth = projection.size[2];

  std::vector<Lines> boxes;
  for (std::uint64_t done = 0; done < slices;)
  {
    const std::uint64_t slice = offset(2) + done;
    const std::uint64_t thickness = std::min(depth - slice % depth, slices - done);
    const std::uint64_t volumes = thickness == depth ? (slices - done) / depth : 1;
    boxes.push_back(LinesOf(projection,
                            { offset(0), offset(1), slice % depth, slice / depth },
                            { width, height, thickness, volumes },
                            piece.components));
    boxes.back().inputStart = done * width * height * piece.components;
    done += thickness * volumes;
  }
  return boxes;
}

/** Makes the lines count packs of four bytes, if they consist of such. Returns the elements in a pack. */
std::uint64_t
PackLines(Lines & lines, ScalarType type)
{
  const std::uint64_t size = std::max<std::uint64_t>(sizeof(cl_uint) / TraitsOf(type).bytes, 1);
  const bool          isAlongRows = lines.stride == 1;
  cl_ulong &          row = isAlongRows ? lines.length : lines.stride;
  if (row % size != 0 || lines.inputStart % size != 0)
  {
    return 1;
  }
  row /= size;
  lines.inputStart /= size;
  lines.count /= isAlongRows ? 1 : size;
  return size;
}

void
Project(Queue &             queue,
        const Projection &  projection,
        const DeviceImage & input,
        Lines               lines,
        const Buffer &      partials,
        const DeviceImage & output)
{
  const Device &      device = queue.GetDevice();
  const std::uint64_t groupSize = device.GroupSize();
  const bool          isAlongRows = lines.stride == 1;
  const std::uint64_t packSize = PackLines(lines, input.type);
  std::uint64_t       loads = std::min(MostLoads, groupSize);
  while (loads > 1 && 2 * loads * groupSize * packSize * TraitsOf(input.type).bytes > device.UsableLocalMemory())
  {
    loads /= 2;
  }
  const bool          isLong = lines.wholeLength > 2 * MostLoads;
  const std::uint64_t steps = isLong ? std::min(loads * LongTileFactor / packSize, groupSize) : loads;
  const std::uint64_t linesPerGroup = loads * groupSize / steps;

  constexpr std::array names{ "MAXIMUM", "MINIMUM", "SUM", "MEAN" };
  Program              program;
  program.DefineType("INPUT", input.type)
    .DefineType("ACCUMULATOR", projection.accumulator)
    .DefineType("OUTPUT", output.type)
    .Define(names[static_cast<std::size_t>(projection.kind)], 1)
    .Define("COMPONENTS", input.components)
    .Define("ALONG_ROWS", isAlongRows)
    .Define("PACK_SIZE", packSize)
    .Define("STEPS", steps)
    .Define("LINES", linesPerGroup)
    .Add(kernels::Conversion())
    .Add(kernels::Projection());
  if (projection.kind == Projection::Kind::Mean)
  {
    program.RequireDouble();
  }
  queue.Launch(
    program, "Project", { DivideRoundingUp(lines.count, linesPerGroup), groupSize }, input, partials, output, lines);
}
} // namespace

void
GenerateProjection(DeviceRun & run, const Projection & projection)
{
  run.GenerateWholeOutput([&](const DeviceImage & output) {
    if (output.components != run.GetInput().components)
    {
      throw Unsupported("the input and the output differ in the number of their components");
    }
    Buffer partials;
    run.ForEachPiece({ run.GetInput() }, projection.part, [&](const std::vector<DeviceImage> & pieces) {
      const std::vector<Lines> boxes = BoxesOf(projection, pieces[0]);
      const auto               isCut = [](const Lines & lines) { return lines.length != lines.wholeLength; };
      if (!partials && std::any_of(boxes.begin(), boxes.end(), isCut))
      {
        partials = AllocateArray(run.GetQueue(), projection.accumulator, output.count).buffer;
      }
      for (const Lines & lines : boxes)
      {
        Project(run.GetQueue(), projection, pieces[0], lines, partials, output);
      }
    });
  });
}
} // namespace itkcl
