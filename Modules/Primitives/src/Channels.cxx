#include "itkcl/Channels.h"

#include "itkcl/Stencil.h"
#include "itkcl/kernels/Channels.h"
#include "itkcl/kernels/Stencil.h"

namespace itkcl
{
namespace
{
void
CopyChannel(Queue &             queue,
            const DeviceImage & input,
            unsigned int        from,
            const DeviceImage & output,
            unsigned int        to,
            const Region &      region)
{
  if (input.type != output.type || from >= input.components || to >= output.components)
  {
    throw Unsupported("the images differ in the type or the number of their components");
  }
  const auto         groupSize = static_cast<std::int64_t>(queue.GetDevice().GroupSize());
  const std::int64_t width = std::min<std::int64_t>(groupSize, 64);
  const Stencil      stencil(input, output, region, { width, groupSize / width, 1 });
  Program            program;
  program.DefineType("PIXEL", input.type).Add(kernels::Stencil()).Add(kernels::Channels());
  queue.Launch(program,
               "CopyChannel",
               stencil.GetGrid(groupSize),
               input,
               output,
               stencil,
               cl_uint2{ { from, input.components } },
               cl_uint2{ { to, output.components } });
}
} // namespace

DeviceImage
AsScalars(const DeviceImage & image)
{
  return { static_cast<const DeviceArray &>(image), AsScalars(image.region, image.components) };
}

HostImage
AsScalars(const HostImage & image)
{
  return { image.pixels, image.type, AsScalars(image.region, image.components) };
}

Region
AsScalars(const Region & region, unsigned int components)
{
  Region scalars = region;
  scalars.index[0] *= components;
  scalars.size[0] *= components;
  return scalars;
}

DeviceImage
ExtractChannel(Queue & queue, const DeviceImage & image, const Region & part, unsigned int component)
{
  DeviceImage channel = AllocateImage(queue, image.type, part);
  CopyChannel(queue, image, component, channel, 0, part);
  return channel;
}

void
InsertChannel(Queue & queue, const DeviceImage & channel, const DeviceImage & image, unsigned int component)
{
  CopyChannel(queue, channel, 0, image, component, channel.region);
}
} // namespace itkcl
