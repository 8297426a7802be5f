#ifndef itkcl_ImageHistogram_h
#define itkcl_ImageHistogram_h

#include "itkHistogram.h"
#include "itkcl/Statistics.h"

#include <optional>

namespace itkcl
{
/** The parameters of ITK's ImageToHistogramFilter, for a scalar image. */
struct HistogramSettings
{
  std::uint64_t binCount;

  /** Whether the bins span the pixels' range, and a margin of 1 / marginalScale bins. */
  bool   fitsRange;
  double marginalScale{ 100 };

  /** Otherwise they span these, which default to the ends of the type. */
  std::optional<double> lower{};
  std::optional<double> upper{};
};

/** The histogram that ITK's ImageToHistogramFilter or MaskedImageToHistogramFilter makes of a part of an image.
 *
 * Throws Unsupported where ITK's bins overlap or are not finite, since its counts then depend on its threads.
 */
itk::Statistics::Histogram<double>::Pointer
ComputeImageHistogram(DeviceRun &               run,
                      const MaskedImage &       input,
                      const Region &            part,
                      const HistogramSettings & settings);
} // namespace itkcl

#endif
