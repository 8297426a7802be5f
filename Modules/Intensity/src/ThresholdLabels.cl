// The number of thresholds below the value, plus an offset. A NaN is above them all.

INLINE OUTPUT
Apply(INPUT value, global const double * thresholds, uint thresholdCount, OUTPUT offset)
{
  uint label = 0;
  for (uint i = 0; i < thresholdCount; ++i)
  {
    label += !((double)value <= thresholds[i]);
  }
  return (OUTPUT)label + offset;
}
