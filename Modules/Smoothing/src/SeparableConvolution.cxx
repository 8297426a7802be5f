#include "itkcl/SeparableConvolution.h"

#include "itkcl/Stencil.h"
#include "itkcl/kernels/Boundary.h"
#include "itkcl/kernels/ConvolveRun.h"
#include "itkcl/kernels/SeparableConvolution.h"
#include "itkcl/kernels/Stencil.h"

#include <algorithm>
#include <optional>

namespace itkcl
{
namespace
{
constexpr std::int64_t RunLength = 16;
constexpr std::int64_t LargestFixedRadius = 16;

/** Groups are sized in steps of this, which is a whole number of runs and of any GPU's warps or half-wavefronts. */
constexpr std::int64_t GroupStep = 32;

cl_int
RadiusOf(const ConvolutionPass & pass)
{
  return static_cast<cl_int>(pass.weights.size()) - 1;
}

Scalar
OutsideOf(const ConvolutionPass & pass, ScalarType type)
{
  constexpr std::uint64_t zero = 0;
  return pass.boundary == Boundary::Constant ? pass.outside : Scalar(type, &zero);
}

/** Along x and then along the pass's axis, so that loads are coalesced and neighbouring runs share a cache. */
Extent
ItemsFor(const Device & device, unsigned int axis)
{
  const auto count = static_cast<std::int64_t>(device.GroupSize());
  Extent     items{ std::min<std::int64_t>(axis == 0 ? 8 : 64, count), 1, 1 };
  items[std::max(axis, 1U)] = count / items[0];
  return items;
}

Program
ProgramFor(const Device &          device,
           ScalarType              input,
           ScalarType              output,
           const ConvolutionPass & first,
           const ConvolutionPass & second)
{
  const auto fixedRadius = [](const ConvolutionPass & pass) {
    return RadiusOf(pass) <= LargestFixedRadius ? RadiusOf(pass) : 0;
  };
  Program program;
  DefineExtent(program, "ITEMS", ItemsFor(device, first.axis));
  program.RequireDouble()
    .DefineType("INPUT", input)
    .DefineType("OUTPUT", output)
    .Define("RUN", RunLength)
    .Define("AXIS", first.axis)
    .Define("FIXED_RADIUS", fixedRadius(first))
    .Define("BOUNDARY", static_cast<std::int64_t>(first.boundary))
    .Add(kernels::Stencil())
    .Add(kernels::ConvolveRun())
    .Add(kernels::Boundary())
    .Add(kernels::SeparableConvolution());
  if (&second != &first)
  {
    program.Define("SECOND_FIXED_RADIUS", fixedRadius(second))
      .Define("SECOND_BOUNDARY", static_cast<std::int64_t>(second.boundary));
  }
  return program;
}

void
ConvolveAxis(Queue &                 queue,
             const DeviceImage &     input,
             const DeviceImage &     output,
             const Region &          region,
             const ConvolutionPass & pass)
{
  const Device & device = queue.GetDevice();
  Extent         tile = ItemsFor(device, pass.axis);
  tile[pass.axis] *= RunLength;
  const Stencil stencil(input, output, region, tile);
  queue.Launch(ProgramFor(device, input.type, output.type, pass, pass),
               "ConvolveAxis",
               stencil.GetGrid(device.GroupSize()),
               input,
               output,
               stencil,
               queue.Write(pass.weights),
               RadiusOf(pass),
               OutsideOf(pass, input.type));
}

/** The width of ConvolvePlane's tiles, which share a row evenly; none if the margins would be half of the work. */
std::optional<std::int64_t>
PlaneTileWidth(const Device & device, const DeviceImage & output, std::int64_t rowLength, std::int64_t radius)
{
  const auto fitting =
    static_cast<std::int64_t>(device.UsableLocalMemory() / (RunLength * TraitsOf(output.type).bytes)) - 1;
  const std::int64_t columns =
    std::min<std::int64_t>(static_cast<std::int64_t>(device.GroupSize()), fitting) / GroupStep * GroupStep;
  const std::int64_t widest = (columns - 2 * radius) / RunLength * RunLength;
  if (widest < std::max(2 * radius, RunLength))
  {
    return std::nullopt;
  }
  return RoundUp(DivideRoundingUp(rowLength, DivideRoundingUp(rowLength, widest)), RunLength);
}

/** Returns false, having done nothing, if the two passes are better run apart. */
bool
TryConvolvePlane(Queue &                 queue,
                 const DeviceImage &     input,
                 const DeviceImage &     output,
                 const Region &          region,
                 const ConvolutionPass & alongY,
                 const ConvolutionPass & alongX)
{
  const Device &                    device = queue.GetDevice();
  const std::optional<std::int64_t> width = PlaneTileWidth(device, output, region.size[0], RadiusOf(alongX));
  if (alongY.axis != 1 || alongX.axis != 0 || !width)
  {
    return false;
  }
  const Stencil     stencil(input, output, region, { *width, RunLength, 1 });
  const std::size_t columns = RoundUp(*width + std::int64_t{ 2 } * RadiusOf(alongX), GroupStep);
  queue.Launch(ProgramFor(device, input.type, output.type, alongY, alongX),
               "ConvolvePlane",
               stencil.GetGrid(columns),
               input,
               output,
               stencil,
               queue.Write(alongY.weights),
               RadiusOf(alongY),
               OutsideOf(alongY, input.type),
               queue.Write(alongX.weights),
               RadiusOf(alongX),
               OutsideOf(alongX, output.type),
               LocalMemory{ RunLength * (columns + 1) * TraitsOf(output.type).bytes });
  return true;
}
} // namespace

Extent
ReachOf(const std::vector<ConvolutionPass> & passes)
{
  Extent reach{};
  for (const ConvolutionPass & pass : passes)
  {
    reach[pass.axis] = pass.boundary == Boundary::Periodic ? LongestAxis : RadiusOf(pass);
  }
  return reach;
}

void
SeparableConvolution(Queue &                              queue,
                     const DeviceImage &                  input,
                     const DeviceImage &                  output,
                     const Region &                       region,
                     const std::vector<ConvolutionPass> & passes)
{
  DeviceImage source = input;
  for (auto pass = passes.begin(); pass != passes.end(); ++pass)
  {
    const std::vector<ConvolutionPass> later(pass + 1, passes.end());
    if (later.size() == 1 && TryConvolvePlane(queue, source, output, region, *pass, later.front()))
    {
      return;
    }
    const Region      part = region.Padded(ReachOf(later)).Cropped(input.region);
    const DeviceImage target = later.empty() ? output : AllocateImage(queue, output.type, part);
    ConvolveAxis(queue, source, target, part, *pass);
    source = target;
  }
}
} // namespace itkcl
