// Folds the box around each pixel with a weight for each tap, in ITK's order: x fastest. Follows Offset.cl,
// Boundary.cl and a formula, which defines
//
//   typedef ... Accumulator;
//   typedef struct { ... } Parameters;
//   Accumulator Start(double centre);
//   Accumulator Absorb(Accumulator, double weight, double value, global const double * table, Parameters);
//   double      Finish(Accumulator, Parameters);
//
// A tile is ROWS rows of WIDTH pixels. The group copies what a block of taps reads of one slice to local memory, as
// doubles, so that the taps pay for neither the boundary nor a conversion. A work-item then slides along a RUN of
// pixels of one row, and so loads each weight and each value once. FIXED_LENGTH is 0 unless the length of the box along
// x is compiled in.

// The loads that a work-item has in flight.
#define BATCH 6

// An odd number of banks.
#define RESULT_PITCH (WIDTH + (OUTPUT_BYTES < 4 ? 4 / OUTPUT_BYTES : 1))

// A box that is flat along y has its taps in the same order with y and z exchanged, and then needs only one slice.
#if EXCHANGES_AXES
#  define ARRANGED(v) ((v).xzy)
#else
#  define ARRANGED(v) ((v).xyz)
#endif

INLINE INPUT
ReadAnywhere(global const INPUT * restrict input, int4 size, int3 at, INPUT outside)
{
  const int   x = Fold(at.x, size.x, BOUNDARY);
  const int   y = Fold(at.y, size.y, BOUNDARY);
  const int   z = Fold(at.z, size.z, BOUNDARY);
  const INPUT value = input[PixelOffset(x, y, z, size)];
  return BOUNDARY == CONSTANT && (x != at.x || y != at.y || z != at.z) ? outside : value;
}

// Copies to `column` the rows from `first` up to `end`, at intervals of `step`, below the arranged coordinates `top`.
INLINE void
StageColumn(global const INPUT * restrict input,
            int4           size,
            int3           top,
            int            first,
            int            end,
            int            step,
            INPUT          outside,
            local double * column,
            int            pitch)
{
  for (; first < end; first += BATCH * step)
  {
    INPUT values[BATCH];
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
      values[i] = ReadAnywhere(input, size, ARRANGED((int3)(top.x, top.y + first + i * step, top.z)), outside);
    }
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
      if (first + i * step < end)
      {
        column[(first + i * step) * pitch] = values[i];
      }
    }
  }
}

INLINE void
AbsorbRow(Accumulator          accumulators[RUN],
          local const double * row,
          global const double * restrict weights,
          int length,
          global const double * restrict table,
          Parameters parameters)
{
  double values[RUN];
  UNROLL for (int k = 0; k < RUN - 1; ++k)
  {
    values[k] = row[k];
  }
  // The values rotate through their registers, which takes RUN taps.
  for (int base = 0; base < length; base += RUN)
  {
    UNROLL for (int turn = 0; turn < RUN; ++turn)
    {
      if (base + turn < length)
      {
        const double weight = weights[base + turn];
        values[(turn + RUN - 1) % RUN] = row[base + turn + RUN - 1];
        UNROLL for (int k = 0; k < RUN; ++k)
        {
          accumulators[k] = Absorb(accumulators[k], weight, values[(turn + k) % RUN], table, parameters);
        }
      }
    }
  }
}

// `lengths` and `block` are arranged; a block is whole rows of taps, or part of one. The group has a work-item for each
// column of `plane`, whose odd pitch spreads a column over the banks. Afterwards it holds the results.
GROUP_KERNEL void
WeighWindows(global const INPUT * restrict input,
             global OUTPUT * restrict output,
             Stencil stencil,
             int4    lengths,
             int4    block,
             global const double * restrict weights,
             global const double * restrict table,
             INPUT          outside,
             Parameters     parameters,
             local double * plane,
             KernelLog      kernelLog)
{
  const uint item = get_local_id(0);
  const int  length = FIXED_LENGTH ? FIXED_LENGTH : lengths.x;
  const int  blockLength = FIXED_LENGTH ? FIXED_LENGTH : block.x;
  const uint columns = WIDTH + blockLength - 1;
  const int  pitch = columns | 1;
  const int  itemsPerColumn = GROUP_SIZE / columns;
  const int2 staged = (int2)((int)(item % columns), (int)(item / columns));
  const int3 origin = TileOrigin(stencil);
  const int3 top = ARRANGED(origin + stencil.inputStart.xyz) - (lengths.xyz >> 1) + (int3)(staged.x, 0, 0);
  const int3 run = (int3)((int)(item / ROWS * RUN), (int)(item % ROWS), 0);
  const bool hasWork = IsInRegion(stencil, origin + ARRANGED(run));

  Accumulator accumulators[RUN];
  UNROLL for (int k = 0; k < RUN; ++k)
  {
    const int3 at = origin + stencil.inputStart.xyz + ARRANGED(run);
    accumulators[k] = Start(input[NearestOffset(at.x + k, at.y, at.z, stencil.inputSize)]);
  }

  for (int3 tap = 0; tap.z < lengths.z;)
  {
    const int2 taps = (int2)(min(blockLength, length - tap.x), min(block.y, lengths.y - tap.y));
    const int  end = staged.y < itemsPerColumn ? taps.y + ROWS - 1 : 0;
    StageColumn(input, stencil.inputSize, top + tap, staged.y, end, itemsPerColumn, outside, plane + staged.x, pitch);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int y = 0; hasWork && y < taps.y; ++y)
    {
      global const double * const rowWeights = weights + Flatten(tap + (int3)(0, y, 0), lengths.xyz);
      AbsorbRow(accumulators, plane + (run.y + y) * pitch + run.x, rowWeights, taps.x, table, parameters);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    tap.x = !FIXED_LENGTH && tap.x + taps.x < length ? tap.x + taps.x : 0;
    tap.y += tap.x == 0 ? taps.y : 0;
    tap = tap.y < lengths.y ? tap : (int3)(0, 0, tap.z + 1);
  }

  // The runs go through local memory, so that neighbouring work-items store neighbouring pixels.
  local OUTPUT * const results = (local OUTPUT *)plane;
  UNROLL for (int k = 0; k < RUN; ++k)
  {
    results[run.y * RESULT_PITCH + run.x + k] = OUTPUT_FROM_REAL(Finish(accumulators[k], parameters));
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  const int3 first = (int3)((int)(item % WIDTH), (int)(item / WIDTH), 0);
  UNROLL for (int k = 0; k < RUN; ++k)
  {
    const int3 step = (int3)(0, k * (ROWS / RUN), 0);
    if (IsInRegion(stencil, origin + ARRANGED(first + step)))
    {
      output[OutputOffset(stencil, origin + ARRANGED(first), ARRANGED(step), kernelLog)] =
        results[(first.y + step.y) * RESULT_PITCH + first.x];
    }
  }
}
