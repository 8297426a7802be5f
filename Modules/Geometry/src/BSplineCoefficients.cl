// One pole of the B-spline prefilter along lines, in ITK's arithmetic: a causal recursion, and an anticausal one on its
// result. Follows Lines.cl. The samples are cast to SAMPLE first, and the output may be the input.
//
// The causal result never goes to memory. The walk out keeps its value at the end of each chunk, and the walk back
// computes the chunk again from there.

// The twin of the struct in BSplineCoefficients.cxx.
typedef struct
{
  double value;
  double gain;       // Of the samples.
  double powerAtEnd; // value^(length - 1)
  long   horizon;    // How many samples matter to the first.
} Pole;

INLINE double
Amplify(INPUT sample, Pole pole)
{
  return (double)(SAMPLE)sample * pole.gain;
}

// The first causal value of a line that is mirrored at both ends.
INLINE double
StartCausal(const Walker * walker, global const INPUT * input, Pole pole)
{
  const int last = walker->lines.length - 1;
  double    sum = Amplify(LoadSample(walker, input, 0), pole);
  double    power = pole.value;
  if (pole.horizon <= last)
  {
    for (int position = 1; position < (int)pole.horizon; ++position)
    {
      sum += power * Amplify(LoadSample(walker, input, position), pole);
      power *= pole.value;
    }
    return sum;
  }

  const double inverse = 1 / pole.value;
  double       mirroredPower = pole.powerAtEnd * (pole.powerAtEnd * inverse);
  sum += pole.powerAtEnd * Amplify(LoadSample(walker, input, last), pole);
  for (int position = 1; position < last; ++position)
  {
    sum += (power + mirroredPower) * Amplify(LoadSample(walker, input, position), pole);
    power *= pole.value;
    mirroredPower *= inverse;
  }
  return sum / (1 - power * power);
}

// `checkpoint` is the causal value before the chunk or, for the first chunk, at its start.
INLINE void
RunCausal(const INPUT samples[CHUNK], Pole pole, bool isFirst, double checkpoint, double causal[CHUNK])
{
  causal[0] = isFirst ? checkpoint : Amplify(samples[0], pole) + pole.value * checkpoint;
  UNROLL for (int k = 1; k < CHUNK; ++k)
  {
    causal[k] = Amplify(samples[k], pole) + pole.value * causal[k - 1];
  }
}

// `checkpoints` has a row for each chunk but the last, with a value for each line.
kernel __attribute__((reqd_work_group_size(LINES_PER_GROUP, 1, 1))) void
ApplyPole(global const INPUT * input,
          global OUTPUT *      output,
          global double * restrict checkpoints,
          Lines lines,
          Pole  pole)
{
  local Exchange exchange;
  const Walker   walker = StartWalker(lines, &exchange);
  INPUT          requested[CHUNK];
  INPUT          samples[CHUNK];
  double         values[CHUNK];

  RequestChunk(&walker, &exchange, input, 0, 1, requested);
  double checkpoint = StartCausal(&walker, input, pole);
  for (int chunk = 0; chunk < lines.chunks - 1; ++chunk)
  {
    ReceiveChunk(&exchange, requested, samples);
    RequestChunk(&walker, &exchange, input, (chunk + 1) * CHUNK, 1, requested);
    if (HasOwnLine(&walker))
    {
      checkpoints[chunk * lines.count + walker.line] = checkpoint;
    }
    RunCausal(samples, pole, chunk == 0, checkpoint, values);
    checkpoint = values[CHUNK - 1];
  }

  const double endFactor = pole.value / (pole.value * pole.value - 1);
  double       anticausal = 0;
  for (int chunk = lines.chunks - 1; chunk >= 0; --chunk)
  {
    // Work-items read samples that others will overwrite.
    barrier(CLK_GLOBAL_MEM_FENCE);
    ReceiveChunk(&exchange, requested, samples);
    const double before = checkpoint;
    if (chunk > 0)
    {
      RequestChunk(&walker, &exchange, input, (chunk - 1) * CHUNK, 1, requested);
      checkpoint = checkpoints[(chunk - 1) * lines.count + walker.line];
    }
    RunCausal(samples, pole, chunk == 0, before, values);
    UNROLL for (int k = CHUNK - 1; k >= 0; --k)
    {
      const double atEnd = endFactor * (pole.value * (k == 0 ? before : values[max(k - 1, 0)]) + values[k]);
      anticausal = chunk * CHUNK + k == lines.length - 1 ? atEnd : pole.value * (anticausal - values[k]);
      values[k] = anticausal;
    }
    StoreChunk(&walker, &exchange, output, chunk * CHUNK, values);
  }
}
