#include "itkcl/SeparableFilter.h"

#include "itkcl/Channels.h"
#include "itkcl/Transform.h"

#include <algorithm>

namespace itkcl
{
namespace
{
/** Kernels for consecutive axes of an image of three. */
class Passes
{
public:
  using Iterator = std::vector<AxisKernel>::const_iterator;

  Passes(Iterator begin, Iterator end, unsigned int firstAxis)
    : m_Kernels(begin, end)
    , m_FirstAxis(firstAxis)
  {}

  Extent
  GetReach() const
  {
    return ReachOf(this->ForComponent(0));
  }

  void
  Apply(Queue & queue, const DeviceImage & input, const DeviceImage & output, const Region & region) const
  {
    unsigned int component = 0;
    ForEachChannel(queue, input, output, region, this->GetReach(), [&](const auto &... channel) {
      SeparableConvolution(queue, channel..., this->ForComponent(component++));
    });
  }

private:
  std::vector<ConvolutionPass>
  ForComponent(unsigned int component) const
  {
    std::vector<ConvolutionPass> passes;
    for (unsigned int i = m_Kernels.size(); i-- > 0;)
    {
      const BoundaryCondition & boundary = m_Kernels[i].boundary;
      ConvolutionPass &         pass = passes.emplace_back();
      pass.axis = m_FirstAxis + i;
      pass.weights = m_Kernels[i].weights;
      pass.boundary = boundary.kind;
      pass.outside = component < boundary.constant.size() ? boundary.constant[component] : Scalar();
    }
    return passes;
  }

  std::vector<AxisKernel> m_Kernels;
  unsigned int            m_FirstAxis;
};

/** Whole slices of a stack, which lie in one volume or are whole volumes, as a box with the axes pixel of a slice,
 * slice of a volume, and volume. The order in memory is the same. */
Region
AsSeries(const Region & slices, const VolumeStack & stack)
{
  const std::int64_t first = slices.index[2] - stack.firstSlice;
  return { { 0, first % stack.depth, first / stack.depth },
           { slices.size[0] * slices.size[1],
             std::min(slices.size[2], stack.depth),
             DivideRoundingUp(slices.size[2], stack.depth) } };
}

/** The most of the slices from `begin` to `end` that AsSeries() takes. */
std::int64_t
SlicesOfOneBox(std::int64_t begin, std::int64_t end, const VolumeStack & stack)
{
  const std::int64_t before = (begin - stack.firstSlice) % stack.depth;
  return before == 0 && end - begin >= stack.depth ? (end - begin) / stack.depth * stack.depth
                                                   : std::min(end - begin, stack.depth - before);
}

DeviceImage
Reshaped(DeviceImage image, const Region & region)
{
  image.region = region;
  return image;
}

/** The passes along the third and fourth axes see the stack as a series, and those within a slice see it as it is. */
void
GenerateInFourDimensions(DeviceRun & run, const std::vector<AxisKernel> & kernels, const VolumeStack & stack)
{
  const Passes withinSlices(kernels.begin(), kernels.begin() + 2, 0);
  const Passes acrossSlices(kernels.begin() + 2, kernels.end(), 1);

  Source source = Source::Around(run.GetInput(), { LongestAxis, LongestAxis, 0 });
  source.footprint = [&, wholeSlices = source.footprint, reach = acrossSlices.GetReach()[2]](const Region & part) {
    const std::int64_t first = part.index[2] - stack.firstSlice;
    Region             volumes = wholeSlices(part);
    volumes.index[2] -= first % stack.depth;
    volumes.size[2] = RoundUp(first % stack.depth + part.size[2], stack.depth);
    return volumes.Padded({ 0, 0, reach * stack.depth });
  };

  run.GenerateOutputFrom({ source }, [&](const auto & inputs, const DeviceImage & output, const Region & slab) {
    Queue &            queue = run.GetQueue();
    const DeviceImage  series = Reshaped(inputs[0], AsSeries(inputs[0].region, stack));
    const std::int64_t end = slab.index[2] + slab.size[2];
    Region             slices = inputs[0].region;
    for (slices.index[2] = slab.index[2]; slices.index[2] < end; slices.index[2] += slices.size[2])
    {
      slices.size[2] = SlicesOfOneBox(slices.index[2], end, stack);
      const DeviceImage between = AllocateImage(queue, output.type, AsSeries(slices, stack), output.components);
      acrossSlices.Apply(queue, series, between, between.region);
      withinSlices.Apply(queue, Reshaped(between, slices), output, slab.Cropped(slices));
    }
  });
}
} // namespace

void
GenerateSeparableFilter(DeviceRun &                        run,
                        const std::vector<AxisKernel> &    kernels,
                        const std::optional<VolumeStack> & stack)
{
  if (stack && kernels.size() > 2)
  {
    GenerateInFourDimensions(run, kernels, *stack);
    return;
  }
  const Passes passes(kernels.begin(), kernels.end(), 0);
  run.GenerateOutput(passes.GetReach(), [&](const auto & input, const auto & output, const Region & slab) {
    kernels.empty() ? Cast(run.GetQueue(), input, output, slab) : passes.Apply(run.GetQueue(), input, output, slab);
  });
}
} // namespace itkcl
