// The twin of LogBins in LogHistogram.h.

typedef struct
{
  float first;
  float spacing;
  int   count;
} LogBins;

// In bins, from the first centre. The extremes can round to outside the centres, and a constant image gives NaN.
INLINE float
PositionAmong(LogBins bins, float value)
{
  return DIVIDE_FLOATS(value - bins.first, bins.spacing);
}
