#ifndef itkcl_LabelStatistics_h
#define itkcl_LabelStatistics_h

#include "itkcl/DownloadTable.h"

namespace itkcl
{
/** What is known of the pixels of one label. LabelStatistics.cl has its twin. */
struct LabelTotals
{
  std::uint64_t count;
  double        sum;
  double        sumOfSquares;
  double        minimum; ///< As in ITK, the extremes skip a NaN, and start from the ends of the finite doubles.
  double        maximum;

  /** Of the pixels' positions, which count from a corner of the image. */
  std::array<std::uint64_t, AxisCount> positionSum;
  std::array<std::int32_t, AxisCount>  first;
  std::array<std::int32_t, AxisCount>  last;

  /** Adds other pixels, of which there is at least one. */
  LabelTotals &
  operator+=(const LabelTotals & other);
};

/** Totals on the host, which for a million labels are as large as an image. */
using LabelTable = std::vector<LabelTotals, UninitializedAllocator<LabelTotals>>;

/** Totals on the device. */
struct LabelStatistics
{
  DeviceArray labels; ///< Those that occur, in rising order.
  Buffer      totals; ///< A LabelTotals for each.
};

/** The order of the additions depends only on the labels and the device, so every run gives the same bits. The two
 * images have one region, which lies in `whole`; positions count from the corner of that.
 *
 * Takes about 3 bytes a pixel, or up to 100 each time that a column of four pixels' width meets a label other than its
 * last two. Throws Unsupported unless the labels are integers.
 */
LabelStatistics
ComputeLabelStatistics(Queue & queue, const DeviceImage & values, const DeviceImage & labels, const Region & whole);
} // namespace itkcl

#endif
