// Condenses an image of INPUT and one of LABEL into records, each the totals of one label in one column: a short strip
// along y, WIDTH pixels wide. Neighbouring work-items walk neighbouring columns, row by row, and share nothing.

// A pixel's place in its column is a lane along x and a step along y.
typedef struct
{
  double  sum;
  double  sumOfSquares;
  ushort4 places; // How many, the sum of their lanes, the sum of their steps, and a bit for each lane among them.
  INPUT   minimum;
  INPUT   maximum;
  uchar2  steps; // The first and the last.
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

// Where a column's records go, if they are not only counted.
typedef struct
{
  global Record * records;
  global LABEL *  labels;
  global uint *   numbers;
  uint            next;
  uint            isWritten;
} Sink;

INLINE void
Close(const Tally * tally, Sink * sink)
{
  if (sink->isWritten && tally->lanes != 0)
  {
    global Record * record = sink->records + sink->next;
    record->sum = tally->sum;
    record->sumOfSquares = tally->sumOfSquares;
    record->places = (ushort4)(tally->countAndLaneSum, tally->countAndLaneSum >> 16, tally->stepSum, tally->lanes);
    record->minimum = tally->minimum;
    record->maximum = tally->maximum;
    record->steps = (uchar2)(tally->firstStep, tally->lastStep);
    record->column = get_global_id(0);
    sink->labels[sink->next] = tally->label;
    sink->numbers[sink->next] = sink->next;
  }
  sink->next += tally->lanes != 0;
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
    UNROLL for (uint i = 0; i < BATCH; ++i)
    {
      const bool isInside = i % WIDTH < width && step + i / WIDTH < height;
      const long index = pixel + i / WIDTH * stride + i % WIDTH;
      batchLabels[i] = isInside ? labels[index] : 0;
      batchValues[i] = isInside && sink->isWritten ? values[index] : 0;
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

GROUP_KERNEL void
CountRecords(global const LABEL * restrict labels, Columns columns, global ushort * restrict recordCounts)
{
  if (get_global_id(0) < columns.count)
  {
    Sink sink = { 0, 0, 0, 0, false };
    WalkColumn(labels, 0, columns, &sink);
    recordCounts[get_global_id(0)] = sink.next;
  }
}

// The last column's records come first. `recordsFrom` counts those of each column and all later ones.
GROUP_KERNEL void
WriteRecords(global const LABEL * restrict labels,
             global const INPUT * restrict values,
             Columns columns,
             global const ulong * restrict recordsFrom,
             global Record * restrict records,
             global LABEL * restrict recordLabels,
             global uint * restrict recordNumbers)
{
  const size_t column = get_global_id(0);
  if (column < columns.count)
  {
    Sink sink = {
      records, recordLabels, recordNumbers, column + 1 == columns.count ? 0 : recordsFrom[column + 1], true
    };
    WalkColumn(labels, values, columns, &sink);
  }
}
