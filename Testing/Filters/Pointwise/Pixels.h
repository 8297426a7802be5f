#ifndef itkcl_test_Pixels_h
#define itkcl_test_Pixels_h

#include "Parity.h"

namespace itkcl::test
{
inline const ParityOptions Exactly{ 4, 20000, { Pattern::Noise, Pattern::Patches }, true, {}, 0, 0 };
inline const ParityOptions ExactlyAtExtremes{ 6,    20000, { Pattern::Extremes, Pattern::Noise, Pattern::Patches },
                                              true, {},    0,
                                              0 };

/** Replaces each pixel of a filter's input by `change(pixel)`. */
template <typename TImage, typename TChange>
void
ChangePixels(const TImage * image, const TChange & change)
{
  auto * const pixels = const_cast<TImage *>(image)->GetBufferPointer();
  std::transform(pixels, pixels + image->GetPixelContainer()->Size(), pixels, change);
}
} // namespace itkcl::test

#endif
