#ifndef itkcl_bench_Workloads_h
#define itkcl_bench_Workloads_h

#include "itkcl/Image.h"

#include <string>
#include <vector>

namespace itkcl::bench
{
/** The size of the reference workloads. */
constexpr Extent ReferenceSize{ 512, 512, 256 };

/** What an input holds. `smooth` is Gaussian noise, blurred with sigma 4 and scaled to unit deviation. An unsigned type
 * gets the intensities, which are those up to TwoModes, with a mean of 128 and a deviation of 30. */
enum class Content : std::uint8_t
{
  Tissue,     ///< 300 smooth plus noise of deviation 30.
  Shifted,    ///< The tissue at (1.5, 1, 0.5) pixels from each.
  Lowered,    ///< The tissue less 100.
  Positive,   ///< The tissue's magnitude plus 100.
  TwoModes,   ///< The tissue, plus 1,000 in the mask.
  Mask,       ///< 1 where smooth > 1, else 0: 16% foreground, in about 2,150 objects at the reference size.
  Labels,     ///< The face-connected components of the mask.
  Cubes,      ///< A label for each cube of 4 pixels a side: a million at the reference size.
  Waves,      ///< A smooth deformation of up to three pixels along each axis.
  OtherWaves, ///< The same, in another phase.
  Ones,
  Ramp, ///< From 1 to 128, over and over.
  None  ///< No image.
};

/** The same pixels in every run. Beyond the reference depth, they repeat. */
void
FillWorkload(const HostImage & image, Content content);

/** Makes these pixels the tissue of their size. The mask is where they are a deviation above their mean. */
void
UseAsTissue(std::vector<float> pixels, const Extent & size);

/** The same with the pixels of a file, without their geometry. Returns their size. */
Extent
ReadTissue(const std::string & path);

/** From now on the workloads are plainer, so that making them opens no device. */
void
KeepWorkloadsOffDevice();
} // namespace itkcl::bench

#endif
