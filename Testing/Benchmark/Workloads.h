#ifndef itkcl_bench_Workloads_h
#define itkcl_bench_Workloads_h

#include "itkcl/Image.h"

namespace itkcl::bench
{
/** The size of the reference workloads. */
constexpr Extent ReferenceSize{ 512, 512, 256 };

/** What a case's input holds. `smooth` is Gaussian noise, blurred with sigma 4 and scaled to unit deviation. */
enum class Content : std::uint8_t
{
  Tissue, ///< 300 smooth plus noise of deviation 30, cast; for an unsigned type, a tenth of that plus 128.
  Mask,   ///< 1 where smooth > 1, else 0: 16% foreground, in about 2,150 objects at the reference size.
  Labels, ///< The face-connected components of the mask.
  Cubes,  ///< A label for each cube of 4 pixels a side: a million at the reference size.
  Blank   ///< Rising values that need no device to make, for the first call.
};

/** The same pixels in every run. */
void
FillWorkload(const HostImage & image, Content content);
} // namespace itkcl::bench

#endif
