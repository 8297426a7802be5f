// The formula of the bilateral filter, for WeightedWindow.cl. The table holds the weight of each range of distances.

typedef struct
{
  double centre;
  double sum;
  double totalWeight;
} Accumulator;

typedef struct
{
  double cutoff;
  double entriesPerUnit;
} Parameters;

INLINE Accumulator
Start(double centre)
{
  const Accumulator empty = { centre, 0, 0 };
  return empty;
}

INLINE Accumulator
Absorb(Accumulator mean, double weight, double value, global const double * restrict table, Parameters parameters)
{
  // Choices in place of a branch, so that the look-ups of a run overlap.
  const double distance = fabs(value - mean.centre);
  const bool   isNear = distance < parameters.cutoff;
  const double product = weight * table[isNear ? (uint)(distance * parameters.entriesPerUnit) : 0];
  mean.totalWeight = isNear ? mean.totalWeight + product : mean.totalWeight;
  mean.sum = isNear ? mean.sum + value * product : mean.sum;
  return mean;
}

INLINE double
Finish(Accumulator mean, Parameters parameters)
{
  return mean.sum / mean.totalWeight;
}
