// Condenses an image of INPUT and one of LABEL into records, each the totals of one label in one short column along y.
// Neighbouring work-items walk neighbouring columns, so their loads coalesce, and they share nothing.

typedef struct
{
  double sum;
  double sumOfSquares;
  INPUT  minimum;
  INPUT  maximum;
  uint   column;
  ushort count;
  ushort stepSum; // A step is a pixel's place in its column.
  uchar  firstStep;
  uchar  lastStep;
} Record;

typedef struct
{
  int4 size;
  int4 start;    // Of these images, in the whole.
  int  height;   // At most 256.
  uint perSlice; // Bands of columns.
  uint count;
} Columns;

INLINE int3
TopOf(Columns columns, uint column)
{
  const uint band = column / columns.size.x;
  return (int3)(column % columns.size.x, band % columns.perSlice * columns.height, band / columns.perSlice);
}

// A record that is still growing. Its narrow members are whole registers.
typedef struct
{
  LABEL  label;
  double sum;
  double sumOfSquares;
  INPUT  minimum;
  INPUT  maximum;
  uint   count;
  uint   stepSum;
  uint   firstStep;
  uint   lastStep;
} Tally;

INLINE Tally
StartTally(LABEL label, uint step)
{
#if INPUT_IS_FLOAT
  const Tally tally = { label, 0, 0, INFINITY, -INFINITY, 0, 0, step, step };
#else
  const Tally tally = { label, 0, 0, INPUT_HIGHEST, INPUT_LOWEST, 0, 0, step, step };
#endif
  return tally;
}

// The last two labels stay open, so a background costs one record however many objects interrupt it.
typedef struct
{
  Tally current;
  Tally previous;
  ulong next; // The number of the next record.

  // Null if the records are only counted.
  global Record * records;
  global LABEL *  recordLabels;
  global uint *   recordNumbers;
} Walk;

INLINE void
Close(Walk * walk, Tally tally, bool writes)
{
  if (writes && tally.count != 0)
  {
    const Record record = { tally.sum,   tally.sumOfSquares, tally.minimum,   tally.maximum, get_global_id(0),
                            tally.count, tally.stepSum,      tally.firstStep, tally.lastStep };
    walk->records[walk->next] = record;
    walk->recordLabels[walk->next] = tally.label;
    walk->recordNumbers[walk->next] = walk->next;
  }
  walk->next += tally.count != 0;
}

INLINE void
Step(Walk * walk, LABEL label, INPUT value, uint step, bool writes)
{
  Tally tally = walk->current;
  if (label != tally.label)
  {
    tally = walk->previous;
    walk->previous = walk->current;
    if (label != tally.label)
    {
      Close(walk, tally, writes);
      tally = StartTally(label, step);
    }
  }
  tally.sum += (double)value;
  tally.sumOfSquares += (double)value * (double)value;
  tally.minimum = INPUT_MIN(tally.minimum, value);
  tally.maximum = INPUT_MAX(tally.maximum, value);
  tally.count += 1;
  tally.stepSum += step;
  tally.lastStep = step;
  walk->current = tally;
}

// This many pixels are loaded before the first is used, which keeps the memory busy.
#define BATCH 8

INLINE void
WalkColumn(Walk * walk,
           global const LABEL * restrict labels,
           global const INPUT * restrict values,
           Columns columns,
           bool    writes)
{
  const int3 top = TopOf(columns, get_global_id(0));
  const uint height = min(columns.height, columns.size.y - top.y);
  const long stride = columns.size.x;
  long       pixel = ((long)top.z * columns.size.y + top.y) * stride + top.x;
  walk->current = walk->previous = StartTally(labels[pixel], 0);

  uint step = 0;
  for (; step + BATCH <= height; step += BATCH)
  {
    LABEL batchLabels[BATCH];
    INPUT batchValues[BATCH];
    UNROLL for (int i = 0; i < BATCH; ++i, pixel += stride)
    {
      batchLabels[i] = labels[pixel];
      batchValues[i] = writes ? values[pixel] : 0;
    }
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
      Step(walk, batchLabels[i], batchValues[i], step + i, writes);
    }
  }
  for (; step < height; ++step, pixel += stride)
  {
    Step(walk, labels[pixel], writes ? values[pixel] : 0, step, writes);
  }
  Close(walk, walk->previous, writes);
  Close(walk, walk->current, writes);
}

GROUP_KERNEL void
CountRecords(global const LABEL * restrict labels, Columns columns, global ushort * restrict recordCounts)
{
  if (get_global_id(0) < columns.count)
  {
    Walk walk = { .next = 0 };
    WalkColumn(&walk, labels, 0, columns, false);
    recordCounts[get_global_id(0)] = walk.next;
  }
}

GROUP_KERNEL void
WriteRecords(global const LABEL * restrict labels,
             global const INPUT * restrict values,
             Columns columns,
             global const ulong * restrict recordsUpTo,
             global Record * restrict records,
             global LABEL * restrict recordLabels,
             global uint * restrict recordNumbers)
{
  const size_t column = get_global_id(0);
  if (column < columns.count)
  {
    Walk walk = { .next = column == 0 ? 0 : recordsUpTo[column - 1], records, recordLabels, recordNumbers };
    WalkColumn(&walk, labels, values, columns, true);
  }
}
