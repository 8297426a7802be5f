// Condenses an image of INPUT and one of LABEL into records, each the totals of one label in one column: a short strip
// along y, WIDTH pixels wide. Neighbouring work-items walk neighbouring columns, row by row.
//
// Records take their places as they come, so that one pass makes them all. A list then puts them in a fixed order.

// A pixel's place in its column is a lane along x and a step along y.
typedef struct
{
  double  sum;
  double  sumOfSquares;
  ushort4 places; // How many, the sum of their lanes, the sum of their steps, and a bit for each lane among them.
  INPUT   minimum;
  INPUT   maximum;
  uchar2  steps;   // The first and the last.
  ushort  ordinal; // Among the column's records.
  uint    column;
} Record;

typedef struct
{
  int4 size;
  int4 start;  // Of these images, in the whole.
  int  height; // So low that a Record holds its sums.
  uint alongX;
  uint alongY;
  uint count;
} Columns;

INLINE int3
CornerOf(Columns columns, uint column)
{
  const uint band = column / columns.alongX;
  return (int3)(column % columns.alongX * WIDTH, band % columns.alongY * columns.height, band / columns.alongY);
}

// A record that is still growing. It is never copied whole: NVIDIA's compiler would move its padding through memory.
typedef struct
{
  LABEL  label;
  double sum;
  double sumOfSquares;
  INPUT  minimum;
  INPUT  maximum;
  uint   countAndLaneSum; // In the low and the high half, so that one addition serves both.
  uint   stepSum;
  uint   lanes;
  uint   firstStep;
  uint   lastStep;
} Tally;

INLINE void
Restart(Tally * tally, LABEL label, uint step)
{
  tally->label = label;
  tally->sum = tally->sumOfSquares = 0;
#if INPUT_IS_FLOAT
  tally->minimum = INFINITY;
  tally->maximum = -INFINITY;
#else
  tally->minimum = INPUT_HIGHEST;
  tally->maximum = INPUT_LOWEST;
#endif
  tally->countAndLaneSum = tally->stepSum = tally->lanes = 0;
  tally->firstStep = tally->lastStep = step;
}

INLINE void
Swap(Tally * a, Tally * b)
{
#define SWAP(type, member)       \
  const type member = a->member; \
  a->member = b->member;         \
  b->member = member
  SWAP(LABEL, label);
  SWAP(double, sum);
  SWAP(double, sumOfSquares);
  SWAP(INPUT, minimum);
  SWAP(INPUT, maximum);
  SWAP(uint, countAndLaneSum);
  SWAP(uint, stepSum);
  SWAP(uint, lanes);
  SWAP(uint, firstStep);
  SWAP(uint, lastStep);
}

// The twin of Yield in LabelStatistics.cxx.
typedef struct
{
  uint recordCount; // Whether they had room or not.
  uint countWraps;
  uint hasWideLabel;
} Yield;

// Where a column's records go.
typedef struct
{
  global Record * records;
  global LABEL *  labels;
  global Yield *  yield;
  uint            room;
  uint            count; // Of this column's.
  bool            hasWideLabel;
} Sink;

INLINE void
Close(const Tally * tally, Sink * sink)
{
  if (tally->lanes == 0)
  {
    return;
  }
  const uint place = atomic_inc(&sink->yield->recordCount);
  if (place < sink->room)
  {
    global Record * record = sink->records + place;
    record->sum = tally->sum;
    record->sumOfSquares = tally->sumOfSquares;
    record->places = (ushort4)(tally->countAndLaneSum, tally->countAndLaneSum >> 16, tally->stepSum, tally->lanes);
    record->minimum = tally->minimum;
    record->maximum = tally->maximum;
    record->steps = (uchar2)(tally->firstStep, tally->lastStep);
    record->ordinal = sink->count;
    record->column = get_global_id(0);
    sink->labels[place] = tally->label;
  }
  else if (place == UINT_MAX)
  {
    atomic_or(&sink->yield->countWraps, 1);
  }
  sink->hasWideLabel |= LABEL_BYTES > 2 && (ulong)tally->label > USHRT_MAX;
  ++sink->count;
}

// The last two labels stay open, so a background costs one record however many objects interrupt it.
INLINE void
Visit(Tally * current, Tally * previous, Sink * sink, LABEL label, INPUT value, uint lane, uint step)
{
  if (label != current->label)
  {
    Swap(current, previous);
    if (label != current->label)
    {
      Close(current, sink);
      Restart(current, label, step);
    }
  }
  current->sum += (double)value;
  current->sumOfSquares += (double)value * (double)value;
  current->minimum = INPUT_MIN(current->minimum, value);
  current->maximum = INPUT_MAX(current->maximum, value);
  current->countAndLaneSum += 1 + (lane << 16);
  current->stepSum += step;
  current->lanes |= 1 << lane;
  current->lastStep = step;
}

#define BATCH (2 * WIDTH)

INLINE void
WalkColumn(global const LABEL * restrict labels, global const INPUT * restrict values, Columns columns, Sink * sink)
{
  const int3 corner = CornerOf(columns, get_global_id(0));
  const uint width = min(WIDTH, columns.size.x - corner.x);
  const uint height = min(columns.height, columns.size.y - corner.y);
  const long stride = columns.size.x;
  long       pixel = ((long)corner.z * columns.size.y + corner.y) * stride + corner.x;
  Tally      current;
  Tally      previous;
  Restart(&current, labels[pixel], 0);
  Restart(&previous, current.label, 0);

  for (uint step = 0; step < height; step += BATCH / WIDTH, pixel += BATCH / WIDTH * stride)
  {
    // Every load of a batch is issued before the first is used, which is what keeps the memory busy.
    LABEL batchLabels[BATCH];
    INPUT batchValues[BATCH];
    UNROLL for (uint row = 0; row < BATCH / WIDTH; ++row)
    {
      const long first = pixel + min(row, height - 1 - step) * stride;
      if (stride % WIDTH == 0)
      {
        JOIN(vstore, WIDTH)(*(global const JOIN(LABEL, WIDTH) *)(labels + first), row, batchLabels);
        JOIN(vstore, WIDTH)(*(global const JOIN(INPUT, WIDTH) *)(values + first), row, batchValues);
        continue;
      }
      UNROLL for (uint lane = 0; lane < WIDTH; ++lane)
      {
        batchLabels[row * WIDTH + lane] = labels[first + min(lane, width - 1)];
        batchValues[row * WIDTH + lane] = values[first + min(lane, width - 1)];
      }
    }
    UNROLL for (uint i = 0; i < BATCH; ++i)
    {
      if (i % WIDTH < width && step + i / WIDTH < height)
      {
        Visit(&current, &previous, sink, batchLabels[i], batchValues[i], i % WIDTH, step + i / WIDTH);
      }
    }
  }
  Close(&previous, sink);
  Close(&current, sink);
}

kernel void
WriteRecords(global const LABEL * restrict labels,
             global const INPUT * restrict values,
             Columns columns,
             uint    room,
             global Record * restrict records,
             global LABEL * restrict recordLabels,
             global ushort * restrict columnCounts,
             global Yield * yield)
{
  if (get_global_id(0) < columns.count)
  {
    Sink sink = { records, recordLabels, yield, room, 0, false };
    WalkColumn(labels, values, columns, &sink);
    columnCounts[get_global_id(0)] = sink.count;
    if (sink.hasWideLabel)
    {
      atomic_or(&yield->hasWideLabel, 1);
    }
  }
}

// Lists the records column by column: their places, and their labels, as ushort if `narrows`.
kernel void
ListRecords(global const Record * restrict records,
            global const LABEL * restrict recordLabels,
            uint recordCount,
            global const uint * restrict recordsBefore,
            int narrows,
            global LABEL * restrict keys,
            global uint * restrict places)
{
  const size_t place = get_global_id(0);
  if (place >= recordCount)
  {
    return;
  }
  const uint rank = recordsBefore[records[place].column] + records[place].ordinal;
  places[rank] = place;
  if (narrows)
  {
    ((global ushort *)keys)[rank] = recordLabels[place];
  }
  else
  {
    keys[rank] = recordLabels[place];
  }
}
