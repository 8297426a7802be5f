#include "itkcl/Image.h"

#include "itkcl/Queue.h"

namespace itkcl
{
DeviceArray
AllocateArray(Queue & queue, ScalarType type, std::uint64_t count)
{
  return { queue.Allocate(count * TraitsOf(type).bytes), type, count };
}

DeviceImage
AllocateImage(Queue & queue, ScalarType type, const Region & region, unsigned int components)
{
  return { AllocateArray(queue, type, region.Count() * components), region, components };
}

DeviceImage
Crop(Queue & queue, const DeviceImage & image, const Region & part)
{
  if (part == image.region)
  {
    return image;
  }
  DeviceImage cropped = AllocateImage(queue, image.type, part, image.components);
  queue.Copy(image, cropped, part);
  return cropped;
}
} // namespace itkcl
