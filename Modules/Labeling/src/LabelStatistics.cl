// Adds up each label's records, which sorting has made a range. Follows LabelRecords.cl.
//
// A range may hold one record or millions, so they are first added up in a tree of FAN_OUT, whatever their labels. Any
// range is then a few nodes from each level. The levels lie one after another, lowest first, and hold whole nodes only.

typedef struct
{
  ulong  count;
  double sum;
  double sumOfSquares;
  double minimum;
  double maximum;
  ulong  positionSum[3];
  int    first[3];
  int    last[3];
} Totals;

INLINE Totals
NoPixels(void)
{
  const Totals none = { 0, 0, 0, DBL_MAX, -DBL_MAX, { 0, 0, 0 }, { INT_MAX, INT_MAX, INT_MAX }, { 0, 0, 0 } };
  return none;
}

INLINE void
Add(Totals * totals, Totals other)
{
  totals->count += other.count;
  totals->sum += other.sum;
  totals->sumOfSquares += other.sumOfSquares;
  totals->minimum = fmin(totals->minimum, other.minimum);
  totals->maximum = fmax(totals->maximum, other.maximum);
  UNROLL for (int axis = 0; axis < 3; ++axis)
  {
    totals->positionSum[axis] += other.positionSum[axis];
    totals->first[axis] = min(totals->first[axis], other.first[axis]);
    totals->last[axis] = max(totals->last[axis], other.last[axis]);
  }
}

INLINE Totals
TotalsOf(global const Record * record, Columns columns)
{
  const int3   at = columns.start.xyz + CornerOf(columns, record->column);
  const uint4  places = convert_uint4(record->places);
  const uchar2 steps = record->steps;
  const ulong  count = places.x;
  const Totals totals = { count,
                          record->sum,
                          record->sumOfSquares,
                          record->minimum,
                          record->maximum,
                          { count * at.x + places.y, count * at.y + places.z, count * at.z },
                          { at.x + 31 - clz(places.w & -places.w), at.y + steps.x, at.z },
                          { at.x + 31 - clz(places.w), at.y + steps.y, at.z } };
  return totals;
}

kernel void
AddRecords(global const Record * restrict records,
           global const uint * restrict order,
           Columns columns,
           uint    nodeCount,
           global Totals * restrict tree)
{
  const size_t node = get_global_id(0);
  if (node < nodeCount)
  {
    Totals totals = NoPixels();
    UNROLL for (int child = 0; child < FAN_OUT; ++child)
    {
      Add(&totals, TotalsOf(&records[order[node * FAN_OUT + child]], columns));
    }
    tree[node] = totals;
  }
}

// Makes the level after the one that starts at `levelStart`.
kernel void
AddNodes(global Totals * tree, uint levelStart, uint levelSize)
{
  const size_t node = get_global_id(0);
  if (node < levelSize / FAN_OUT)
  {
    Totals totals = NoPixels();
    UNROLL for (int child = 0; child < FAN_OUT; ++child)
    {
      Add(&totals, tree[levelStart + node * FAN_OUT + child]);
    }
    tree[levelStart + levelSize + node] = totals;
  }
}

// Takes from a range one of the nodes that share their parent with nodes outside it. False if there is none.
INLINE bool
TakeLooseNode(uint * begin, uint * end, uint * node)
{
  if (*begin == *end || (*begin % FAN_OUT == 0 && *end % FAN_OUT == 0))
  {
    return false;
  }
  *node = *begin % FAN_OUT != 0 ? (*begin)++ : --*end;
  return true;
}

kernel void
AddRanges(global const Record * restrict records,
          global const LABEL * restrict recordLabels,
          global const uint * restrict order,
          Columns columns,
          uint    recordCount,
          global const Totals * restrict tree,
          global const uint * restrict rangeEnds,
          uint labelCount,
          global LABEL * restrict labels,
          global Totals * restrict results)
{
  const size_t label = get_global_id(0);
  if (label >= labelCount)
  {
    return;
  }
  Totals totals = NoPixels();
  uint   begin = label == 0 ? 0 : rangeEnds[label - 1];
  uint   end = rangeEnds[label];
  labels[label] = recordLabels[order[begin]];

  uint node;
  while (TakeLooseNode(&begin, &end, &node))
  {
    Add(&totals, TotalsOf(&records[order[node]], columns));
  }
  for (uint levelSize = recordCount / FAN_OUT; begin != end; tree += levelSize, levelSize /= FAN_OUT)
  {
    begin /= FAN_OUT;
    end /= FAN_OUT;
    while (TakeLooseNode(&begin, &end, &node))
    {
      Add(&totals, tree[node]);
    }
  }
  results[label] = totals;
}
