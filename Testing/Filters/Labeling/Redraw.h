#ifndef itkcl_test_Redraw_h
#define itkcl_test_Redraw_h

#include "Parity.h"

namespace itkcl::test
{
/** Replaces each pixel of an input by `draw(its index from the corner, its value)`. */
template <typename TImage, typename TDraw>
void
Redraw(const TImage * image, const TDraw & draw)
{
  using Pixel = typename TImage::PixelType;
  const HostImage view = ViewOf(*image);
  const Extent &  size = view.region.size;
  auto * const    pixels = static_cast<Pixel *>(view.pixels);
  for (std::int64_t i = 0; i < Product(size); ++i)
  {
    pixels[i] =
      static_cast<Pixel>(draw(Extent{ i % size[0], i / size[0] % size[1], i / size[0] / size[1] }, pixels[i]));
  }
}

/** A one-pixel path from the corner of a square to its middle, between walls that are such a path too. */
inline bool
IsOnSpiral(const Extent & at, std::int64_t side)
{
  const std::int64_t ring = std::min({ at[0], at[1], side - 1 - at[0], side - 1 - at[1] });
  const bool         isGate = at[0] == ring && at[1] == ring + 1;
  return (ring % 2 == 0) != isGate;
}
} // namespace itkcl::test

#endif
