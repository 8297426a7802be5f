#include "itkcl/LabelStatistics.h"

#include "Launches.h"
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

/** Of a column. Its record sums the pixels' rows in 16 bits. */
constexpr std::int64_t Width = 4;
constexpr std::int64_t GreatestHeight = 128;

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

cl_uint
Narrow(std::uint64_t count)
{
  if (count > CL_UINT_MAX)
  {
    throw Unsupported("the labels change 2^32 times or more");
  }
  return static_cast<cl_uint>(count);
}

/** Tall columns make fewer records, and short ones more work-items. */
Columns
PlanColumns(const Device & device, const Region & region, const Region & whole)
{
  const std::int64_t itemsToFill = std::int64_t{ 1024 } * device.computeUnits;
  std::int64_t       height = 16;
  while (height < GreatestHeight && Product(region.size) / (2 * height * Width) >= itemsToFill)
  {
    height *= 2;
  }
  const std::int64_t alongX = DivideRoundingUp(region.size[0], Width);
  const std::int64_t alongY = DivideRoundingUp(region.size[1], height);
  ToInt4(whole.size); // Throws unless every position fits.
  return { ToInt4(region.size),
           ToInt4(
             { region.index[0] - whole.index[0], region.index[1] - whole.index[1], region.index[2] - whole.index[2] }),
           static_cast<cl_int>(height),
           static_cast<cl_uint>(alongX),
           static_cast<cl_uint>(alongY),
           Narrow(alongX * alongY * region.size[2]) };
}

std::uint64_t
RecordBytes(ScalarType valueType)
{
  return RoundUp(2 * sizeof(double) + sizeof(cl_ushort4) + 2 * TraitsOf(valueType).bytes + sizeof(cl_uchar2) +
                   sizeof(cl_uint),
                 sizeof(double));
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

  const Columns     columns = PlanColumns(queue.GetDevice(), labels.region, whole);
  const Grid        columnGrid = ItemForEach(queue, columns.count);
  const DeviceArray recordCounts = AllocateArray(queue, ScalarType::UInt16, columns.count);
  queue.Launch(program, "CountRecords", columnGrid, labels, columns, recordCounts);
  const DeviceArray recordsFrom = Scan(queue, Operator::Sum(ScalarType::UInt64), { recordCounts }, Backward());
  const cl_uint     recordCount = Narrow(queue.Read<cl_ulong>(recordsFrom.buffer, 1)[0]);

  const Buffer records = queue.Allocate(recordCount * RecordBytes(values.type));
  Elements     byLabel{ AllocateArray(queue, labels.type, recordCount),
                        AllocateArray(queue, ScalarType::UInt32, recordCount) };
  queue.Launch(
    program, "WriteRecords", columnGrid, labels, values, columns, recordsFrom, records, byLabel.values, byLabel.second);
  byLabel = Sort(queue, byLabel);
  const DeviceArray & order = byLabel.second;

  const Buffer tree = queue.Allocate((recordCount / (FanOut - 1) + 1) * sizeof(LabelTotals));
  queue.Launch(program,
               "AddRecords",
               ItemForEach(queue, recordCount / FanOut),
               records,
               order,
               columns,
               recordCount / FanOut,
               tree);
  for (cl_uint start = 0, size = recordCount / FanOut; size >= FanOut; start += size, size /= FanOut)
  {
    queue.Launch(program, "AddNodes", ItemForEach(queue, size / FanOut), tree, start, size);
  }

  const Runs ranges =
    ReduceByKey(queue, Operator::Maximum(ScalarType::UInt32).Of(kernels::RangeEnd()), { order, byLabel.values });
  const DeviceArray rangeEnds = ranges.values.Resolve(queue);
  const auto        labelCount = static_cast<cl_uint>(rangeEnds.count);
  LabelStatistics   result{ { ranges.keys.room.buffer, labels.type, labelCount },
                            queue.Allocate(labelCount * sizeof(LabelTotals)) };
  queue.Launch(program,
               "AddRanges",
               ItemForEach(queue, labelCount),
               records,
               order,
               columns,
               recordCount,
               tree,
               rangeEnds,
               labelCount,
               result.totals);
  return result;
}
} // namespace itkcl
