#include "itkcl/RecursiveGaussian.h"

#include "itkcl/Lines.h"
#include "itkcl/Slab.h"
#include "itkcl/kernels/RecursiveGaussian.h"

namespace itkcl
{
namespace
{
constexpr std::int64_t Order = 4;

/** Lines are cut into segments if they are too few to keep the device busy. That costs one more read of the image. */
cl_int
ChunksPerSegment(const Device & device, const Lines & lines)
{
  const std::int64_t busyItems = std::int64_t{ device.computeUnits } * (device.type == DeviceType::CPU ? 64 : 256);
  const std::int64_t segments = lines.count >= busyItems ? 1 : DivideRoundingUp(8 * busyItems, lines.count);
  return static_cast<cl_int>(DivideRoundingUp<std::int64_t>(lines.chunks, segments));
}

void
RunPass(Queue &                       queue,
        const DeviceArray &           input,
        const Lines &                 lines,
        const RecursiveCoefficients & coefficients,
        const DeviceArray &           output,
        cl_ulong                      offset)
{
  if (lines.length < Order)
  {
    throw Unsupported("the number of pixels along an axis is less than 4");
  }
  const Device & device = queue.GetDevice();
  const cl_int   chunksPerSegment = ChunksPerSegment(device, lines);
  const cl_int   segments = DivideRoundingUp(lines.chunks, chunksPerSegment);
  Program        program = lines.StartProgram(device, input.type, output.type);
  program.RequireDouble().Add(kernels::RecursiveGaussian());

  Buffer checkpoints;
  if (lines.chunks > 1)
  {
    const std::uint64_t directions = segments == 1 ? 1 : 2;
    checkpoints = queue.Allocate(directions * (lines.chunks - 1) * Order * lines.count * sizeof(double));
    queue.Launch(
      program, "FindCheckpoints", lines.GetGrid(device, directions), input, checkpoints, lines, coefficients);
  }
  queue.Launch(program,
               "FilterChunks",
               lines.GetGrid(device, segments),
               input,
               checkpoints,
               output,
               offset,
               lines,
               chunksPerSegment,
               coefficients);
}
} // namespace

void
RecursiveGaussian(Queue &                            queue,
                  const DeviceImage &                input,
                  const std::vector<RecursivePass> & passes,
                  const DeviceArray &                output,
                  std::uint64_t                      offset,
                  std::int64_t                       volumes)
{
  const bool  outputHoldsFloats = output.type == ScalarType::Float32 && offset == 0;
  DeviceArray source = input;
  for (std::size_t i = 0; i < passes.size(); ++i)
  {
    // No pass works in place, but every other one can borrow the output.
    const std::size_t later = passes.size() - 1 - i;
    const bool        writesOutput = later == 0 || (later % 2 == 0 && outputHoldsFloats);
    const DeviceArray target = writesOutput ? output : AllocateArray(queue, ScalarType::Float32, input.count);
    const Lines       lines(queue.GetDevice(), input, passes[i].axis, volumes);
    RunPass(queue, source, lines, passes[i].coefficients, target, writesOutput ? offset : 0);
    source = target;
  }
}

void
RecursiveGaussianInSlab(Queue &               queue,
                        const DeviceImage &   input,
                        const RecursivePass & pass,
                        const DeviceImage &   output,
                        const Region &        slab)
{
  Region lines = slab;
  lines.index.at(pass.axis) = input.region.index[pass.axis];
  lines.size[pass.axis] = input.region.size[pass.axis];
  if (lines == slab)
  {
    RecursiveGaussian(
      queue, Crop(queue, input, slab), { pass }, output, output.region.BeginOf(slab) * output.components);
    return;
  }
  const DeviceImage result = AllocateImage(queue, output.type, lines, output.components);
  RecursiveGaussian(queue, Crop(queue, input, lines), { pass }, result);
  queue.Copy(result, output, slab);
}

void
SmoothRecursively(Queue &                           queue,
                  const DeviceImage &               input,
                  const std::vector<AxisGaussian> & gaussians,
                  const DeviceImage &               output,
                  std::int64_t                      volumes)
{
  std::vector<RecursivePass> passes{ gaussians.back().passes[0] };
  for (std::size_t axis = 0; axis + 1 < gaussians.size(); ++axis)
  {
    passes.push_back(gaussians[axis].passes[0]);
  }
  ComputeAs(ScalarType::Float32, queue, output, output.region, [&](const DeviceImage & floats) {
    RecursiveGaussian(queue, input, passes, floats, 0, volumes);
  });
}
} // namespace itkcl
