#include "itkcl/Relabel.h"

#include "Launches.h"
#include "itkcl/DownloadTable.h"
#include "itkcl/ReduceByKey.h"
#include "itkcl/Sort.h"
#include "itkcl/kernels/Relabel.h"

#include <algorithm>
#include <numeric>

namespace itkcl
{
namespace
{
/** The labels in rising order, and how many pixels each has. */
Elements
CountPixels(Queue & queue, const DeviceArray & labels)
{
  // Room for a run at every pixel would dwarf the image, and is rarely needed.
  const std::uint64_t usualRoom = DivideRoundingUp(labels.count, 4);
  Runs                runs = RunLengthEncode(queue, labels, AtMost(usualRoom));
  if (const std::uint64_t needed = queue.Read<cl_ulong>(runs.keys.count, 1)[0]; needed > usualRoom)
  {
    runs = RunLengthEncode(queue, labels, AtMost(needed));
  }
  const Elements sorted = Sort(queue, { runs.keys.Resolve(queue), runs.values.Resolve(queue) });
  runs = ReduceByKey(queue, Operator::Sum(ScalarType::UInt64), { sorted.second, sorted.values });
  return { runs.keys.Resolve(queue), runs.values.Resolve(queue) };
}

/** The place of the label zero among the labels, or their count. */
std::size_t
FindZero(Queue & queue, const DeviceArray & labels)
{
  return VisitType(labels.type, [&](auto zero) -> std::size_t {
    const auto values = DownloadTable<decltype(zero)>(queue, labels.buffer, labels.count);
    return std::find(values.begin(), values.end(), zero) - values.begin();
  });
}
} // namespace

Relabeling
Relabel(Queue &             queue,
        const DeviceImage & input,
        const DeviceImage & output,
        std::uint64_t       minimumSize,
        bool                sortsBySize)
{
  if (TraitsOf(input.type).isFloat)
  {
    throw Unsupported("the labels are not integers");
  }
  auto [labels, counts] = CountPixels(queue, input);
  if (labels.count > CL_UINT_MAX)
  {
    throw Unsupported("there are 2^32 labels or more");
  }

  std::vector<cl_uint> places(labels.count);
  std::iota(places.begin(), places.end(), 0);
  if (sortsBySize)
  {
    const Elements sorted =
      Sort(queue, { counts, { queue.Write(places), ScalarType::UInt32, labels.count } }, Descending());
    counts = sorted.values;
    places = DownloadTable<cl_uint>(queue, sorted.second.buffer, labels.count);
  }
  const auto        sizes = DownloadTable<std::uint64_t>(queue, counts.buffer, labels.count);
  const std::size_t zero = FindZero(queue, labels);

  Relabeling           result{ labels.count - (zero < labels.count ? 1 : 0), {} };
  std::vector<cl_uint> newLabels(labels.count);
  for (std::size_t rank = 0; rank < labels.count; ++rank)
  {
    if (places[rank] != zero && sizes[rank] >= minimumSize)
    {
      result.sizes.push_back(sizes[rank]);
      newLabels[places[rank]] = static_cast<cl_uint>(result.sizes.size());
    }
  }
  Paint(queue,
        Program().Add(kernels::Relabel()),
        input,
        output,
        labels.buffer,
        queue.Write(newLabels),
        { Scalar(static_cast<cl_uint>(labels.count)) });
  return result;
}
} // namespace itkcl
