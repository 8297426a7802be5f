#ifndef itkcl_Image_h
#define itkcl_Image_h

#include "itkcl/Buffer.h"
#include "itkcl/Region.h"
#include "itkcl/Scalar.h"

namespace itkcl
{
class Queue;

/** Typed elements from the start of a buffer. A default one stands for an optional input that is absent. */
struct DeviceArray
{
  Buffer        buffer;
  ScalarType    type{ ScalarType::UInt8 };
  std::uint64_t count{};
};

/** The pixels of `region`, densely packed. Copies share them. A pixel is `components` consecutive elements. */
struct DeviceImage : DeviceArray
{
  Region       region;
  unsigned int components{ 1 };

  /** With all the components. */
  std::uint64_t
  PixelBytes() const
  {
    return TraitsOf(type).bytes * components;
  }
};

/** The pixels of `region`, densely packed in memory that someone else owns. A default one stands for an optional input
 * that is absent. */
struct HostImage
{
  void *       pixels{};
  ScalarType   type{ ScalarType::UInt8 };
  Region       region;
  unsigned int components{ 1 };

  /** With all the components. */
  std::uint64_t
  PixelBytes() const
  {
    return TraitsOf(type).bytes * components;
  }

  /** Of all the pixels. */
  std::uint64_t
  Bytes() const
  {
    return region.Count() * this->PixelBytes();
  }
};

/** The elements are not initialized. */
DeviceArray
AllocateArray(Queue & queue, ScalarType type, std::uint64_t count);

/** The pixels are not initialized. */
DeviceImage
AllocateImage(Queue & queue, ScalarType type, const Region & region, unsigned int components = 1);

/** The image itself if `part` is all of it, else a copy of that part. */
DeviceImage
Crop(Queue & queue, const DeviceImage & image, const Region & part);
} // namespace itkcl

#endif
