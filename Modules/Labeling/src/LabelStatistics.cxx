#include "itkcl/LabelStatistics.h"

#include "itkcl/ItemForEach.h"
#include "itkcl/ReduceByKey.h"
#include "itkcl/Sort.h"
#include "itkcl/Stencil.h"
#include "itkcl/kernels/LabelRecords.h"
#include "itkcl/kernels/LabelStatistics.h"
#include "itkcl/kernels/RangeEnd.h"

namespace itkcl
{
namespace
{
constexpr cl_uint FanOut = 8;

/** Nodes are few, and each load of theirs is a cache line of its own, so they are spread over many compute units. */
constexpr std::size_t NodesPerGroup = 32;

/** Of a column. Its record sums the pixels' rows in 16 bits. */
constexpr std::int64_t Width = 4;
constexpr std::int64_t GreatestHeight = 128;

/** Columns differ in their work, and a group stays until its slowest is done. */
constexpr std::size_t ColumnsPerGroup = 128;

/** The twin of the kernels'. */
struct Columns
{
  cl_int4 size;
  cl_int4 start;
  cl_int  height;
  cl_uint alongX;
  cl_uint alongY;
  cl_uint count;
};

/** The twin of the kernels'. */
struct Yield
{
  cl_uint recordCount;
  cl_uint countWraps;
  cl_uint hasWideLabel;
};

/** Tall columns make fewer records, and short ones more work-items. */
Columns
PlanColumns(const Device & device, const Region & region, const Region & whole)
{
  const std::int64_t itemsToFill = std::int64_t{ 2048 } * device.computeUnits;
  std::int64_t       height = 16;
  while (height < GreatestHeight && Product(region.size) / (2 * height * Width) >= itemsToFill)
  {
    height *= 2;
  }
  const std::int64_t alongX = DivideRoundingUp(region.size[0], Width);
  const std::int64_t alongY = DivideRoundingUp(region.size[1], height);
  if (alongX * alongY * region.size[2] > CL_UINT_MAX)
  {
    throw Unsupported("the image has 2^32 columns or more");
  }
  ToInt4(whole.size); // Throws unless every position fits.
  return { ToInt4(region.size),
           ToInt4(
             { region.index[0] - whole.index[0], region.index[1] - whole.index[1], region.index[2] - whole.index[2] }),
           static_cast<cl_int>(height),
           static_cast<cl_uint>(alongX),
           static_cast<cl_uint>(alongY),
           static_cast<cl_uint>(alongX * alongY * region.size[2]) };
}

std::uint64_t
RecordBytes(ScalarType valueType)
{
  return RoundUp(2 * sizeof(double) + sizeof(cl_ushort4) + 2 * TraitsOf(valueType).bytes + sizeof(cl_uchar2) +
                   sizeof(cl_ushort) + sizeof(cl_uint),
                 sizeof(double));
}

struct Records
{
  cl_uint  count;
  Buffer   totals;
  Buffer   labels;
  Elements list; ///< Their labels, perhaps in a narrower type, and their places, in an order that no run changes.
};

Records
MakeRecords(Queue &             queue,
            const Program &     program,
            const DeviceImage & values,
            const DeviceImage & labels,
            const Columns &     columns)
{
  const DeviceArray columnCounts = AllocateArray(queue, ScalarType::UInt16, columns.count);
  const Buffer      yieldBuffer = queue.Allocate(sizeof(Yield));
  Records           records{};
  DeviceArray       recordsBefore;
  Yield             yield{};
  const auto        writeAtMost = [&](cl_uint room) {
    records = {};
    records.totals = queue.Allocate(room * RecordBytes(values.type));
    records.labels = queue.Allocate(room * labels.PixelBytes());
    queue.Zero(yieldBuffer);
    queue.Launch(program,
                 "WriteRecords",
                 ItemForEach(queue, columns.count, ColumnsPerGroup),
                 labels,
                 values,
                 columns,
                 room,
                 records.totals,
                 records.labels,
                 columnCounts,
                 yieldBuffer);
    recordsBefore = Scan(queue, Operator::Sum(ScalarType::UInt32), { columnCounts }, Exclusive());
    queue.Read(yieldBuffer, &yield, sizeof(yield));
    if (yield.countWraps != 0)
    {
      throw Unsupported("the labels change 2^32 times or more");
    }
    records.count = yield.recordCount;
  };
  // Room for a record at every pixel would dwarf the images, and is rarely needed.
  const auto usualRoom = static_cast<cl_uint>(std::min<std::uint64_t>(labels.count / 16 + columns.count, CL_UINT_MAX));
  writeAtMost(usualRoom);
  if (records.count > usualRoom)
  {
    writeAtMost(records.count);
  }

  // A sort takes a pass for each byte.
  const bool narrows = labels.PixelBytes() > 2 && yield.hasWideLabel == 0;
  records.list = { AllocateArray(queue, narrows ? ScalarType::UInt16 : labels.type, records.count),
                   AllocateArray(queue, ScalarType::UInt32, records.count) };
  queue.Launch(program,
               "ListRecords",
               ItemForEach(queue, records.count),
               records.totals,
               records.labels,
               records.count,
               recordsBefore,
               cl_int{ narrows },
               records.list.values,
               records.list.second);
  return records;
}
} // namespace

LabelTotals &
LabelTotals::operator+=(const LabelTotals & other)
{
  if (count == 0)
  {
    return *this = other;
  }
  count += other.count;
  sum += other.sum;
  sumOfSquares += other.sumOfSquares;
  minimum = std::min(minimum, other.minimum);
  maximum = std::max(maximum, other.maximum);
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    positionSum[axis] += other.positionSum[axis];
    first[axis] = std::min(first[axis], other.first[axis]);
    last[axis] = std::max(last[axis], other.last[axis]);
  }
  return *this;
}

LabelStatistics
ComputeLabelStatistics(Queue & queue, const DeviceImage & values, const DeviceImage & labels, const Region & whole)
{
  if (TraitsOf(labels.type).isFloat)
  {
    throw Unsupported("the labels are not integers");
  }
  if (values.region != labels.region || !whole.Contains(labels.region))
  {
    throw Error("the values and the labels need one region, inside the whole");
  }
  Program program;
  program.DefineType("INPUT", values.type).DefineType("LABEL", labels.type).Define("FAN_OUT", FanOut).RequireDouble();
  program.Define("WIDTH", Width);
  program.Add(kernels::LabelRecords()).Add(kernels::LabelStatistics());

  const Columns columns = PlanColumns(queue.GetDevice(), labels.region, whole);
  const Records records = MakeRecords(queue, program, values, labels, columns);
  const auto [sortedLabels, order] = Sort(queue, records.list);
  const auto itemForEach = [&](std::uint64_t count) { return ItemForEach(queue, count, NodesPerGroup); };

  const cl_uint lowestSize = records.count / FanOut;
  const Buffer  tree = queue.Allocate((records.count / (FanOut - 1) + 1) * sizeof(LabelTotals));
  queue.Launch(program, "AddRecords", itemForEach(lowestSize), records.totals, order, columns, lowestSize, tree);
  for (cl_uint start = 0, size = lowestSize; size >= FanOut; start += size, size /= FanOut)
  {
    queue.Launch(program, "AddNodes", itemForEach(size / FanOut), tree, start, size);
  }

  const Runs ranges =
    ReduceByKey(queue, Operator::Maximum(ScalarType::UInt32).Of(kernels::RangeEnd()), { order, sortedLabels });
  const DeviceArray rangeEnds = ranges.values.Resolve(queue);
  const auto        labelCount = static_cast<cl_uint>(rangeEnds.count);
  LabelStatistics   result{ AllocateArray(queue, labels.type, labelCount),
                            queue.Allocate(labelCount * sizeof(LabelTotals)) };
  queue.Launch(program,
               "AddRanges",
               itemForEach(labelCount),
               records.totals,
               records.labels,
               order,
               columns,
               records.count,
               tree,
               rangeEnds,
               labelCount,
               result.labels,
               result.totals);
  return result;
}
} // namespace itkcl
