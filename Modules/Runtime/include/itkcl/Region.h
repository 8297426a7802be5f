#ifndef itkcl_Region_h
#define itkcl_Region_h

#include <array>
#include <cstdint>

namespace itkcl
{
/** Every image has three axes below the filters; a 2D image is one slice thick. */
constexpr unsigned int AxisCount = 3;

/** An index, size or radius, x first. */
using Extent = std::array<std::int64_t, AxisCount>;

/** Kernels hold a coordinate plus a radius in an int, so neither may pass this. */
constexpr std::int64_t LongestAxis = 1 << 29;

/** For a value that is not negative, and a positive divisor. */
template <typename T>
constexpr T
DivideRoundingUp(T value, std::common_type_t<T> divisor)
{
  return (value + divisor - 1) / divisor;
}

/** For a value that is not negative, and a positive multiple. */
template <typename T>
constexpr T
RoundUp(T value, std::common_type_t<T> multiple)
{
  return DivideRoundingUp(value, multiple) * multiple;
}

/** The number of pixels in a box of this size. */
constexpr std::int64_t
Product(const Extent & extent)
{
  return extent[0] * extent[1] * extent[2];
}

/** A box of pixels in ITK's index space. Its pixels lie in memory with x varying fastest. */
struct Region
{
  Extent index{};
  Extent size{};

  /** The number of pixels. */
  std::uint64_t
  Count() const
  {
    return Product(size);
  }

  /** Wider by `radius` on both sides, or narrower where that is negative. */
  Region
  Padded(const Extent & radius) const;

  /** The part that is also in `other`; empty if there is none. */
  Region
  Cropped(const Region & other) const;

  /** Whether all of `other` lies in this region. */
  bool
  Contains(const Region & other) const;

  /** How many of this region's pixels precede the first pixel of `part` in memory. */
  std::uint64_t
  BeginOf(const Region & part) const;

  /** How many of this region's pixels lie in memory up to and including the last pixel of `part`. */
  std::uint64_t
  EndOf(const Region & part) const;

  /** Whether the pixels of `part` are one unbroken run of this region's. */
  bool
  IsContiguous(const Region & part) const
  {
    return EndOf(part) - BeginOf(part) == part.Count();
  }

  bool
  operator==(const Region & other) const
  {
    return index == other.index && size == other.size;
  }

  bool
  operator!=(const Region & other) const
  {
    return !(*this == other);
  }
};
} // namespace itkcl

#endif
