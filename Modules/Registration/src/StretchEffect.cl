// What a stretch of values does to the state of Welford's recurrence: it takes a mean m to about slope * m + offset,
// and adds to the count and to the sum of squared deviations. An Accumulator for GroupScan.cl.

typedef struct
{
  double count;
  double slope;
  double offset;
  double squares;
} Accumulator;

INLINE Accumulator
Identity(void)
{
  const Accumulator identity = { 0, 1, 0, 0 };
  return identity;
}

INLINE Accumulator
Combine(Accumulator earlier, Accumulator later)
{
  const Accumulator both = { earlier.count + later.count,
                             earlier.slope * later.slope,
                             later.slope * earlier.offset + later.offset,
                             earlier.squares + later.squares };
  return both;
}
