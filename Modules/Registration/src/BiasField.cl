// The last pass of a lattice's expansion, and all that follows from the new field. Follows ControlLattice.cl.

GROUP_KERNEL void
ReplaceBiasField(global const float * restrict points,
                 global const int * restrict first,
                 global const float * restrict weights,
                 SplineLines lines,
                 global const float * restrict logarithms,
                 global float * restrict field,
                 global float * restrict corrected,
                 global float * restrict ratios)
{
  const Samples samples = SampleLines(points, first, weights, lines);
  float2        old[BLOCKS_PER_ITEM];
  UNROLL for (int i = 0; i < BLOCKS_PER_ITEM; ++i)
  {
    const long index = samples.first + i * samples.step;
    old[i] = i < samples.count ? (float2)(logarithms[index], field[index]) : (float2)0;
  }
  UNROLL for (int i = 0; i < BLOCKS_PER_ITEM; ++i)
  {
    if (i < samples.count)
    {
      const long index = samples.first + i * samples.step;
      field[index] = samples.values[i];
      corrected[index] = old[i].x - samples.values[i];
      ratios[index] = isnan(old[i].x) ? NAN : exp(old[i].y - samples.values[i]);
    }
  }
}
