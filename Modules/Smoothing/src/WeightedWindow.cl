// Folds the box around each pixel with a weight for each tap, in ITK's order: x fastest. Follows Stencil.cl and a
// formula, which defines
//
//   typedef ... Accumulator;
//   typedef struct { ... } Parameters;
//   Accumulator Start(double centre);
//   Accumulator Absorb(Accumulator, double weight, double value, global const double * table, Parameters);
//   double      Finish(Accumulator, Parameters);
//
// A tile is ROWS rows of WIDTH pixels. The group copies what a block of taps reads of one slice to local memory, so the
// boundary costs nothing after that. A work-item then slides along a RUN of pixels of one row, and so loads each weight
// once and converts each value once. FIXED_LENGTH is 0 unless the length of the box along x is compiled in.

// The twins of itkcl::Boundary, for BOUNDARY.
#define REPEAT_EDGE 0
#define CONSTANT 1
#define PERIODIC 2

// A box that is flat along y has its taps in the same order with y and z exchanged, and then needs only one slice.
#if EXCHANGES_AXES
#  define ARRANGED(v) ((v).xzy)
#else
#  define ARRANGED(v) ((v).xyz)
#endif

INLINE INPUT
ReadAnywhere(global const INPUT * restrict input, int3 size, int3 at, INPUT outside)
{
  const int3  inside = BOUNDARY == PERIODIC ? (at % size + size) % size : clamp(at, (int3)(0), size - 1);
  const INPUT value = input[PixelIndex(inside, size)];
  return BOUNDARY == CONSTANT && (inside.x != at.x || inside.y != at.y || inside.z != at.z) ? outside : value;
}

// Copies `extent` pixels from the arranged coordinates `start`. A work-item keeps to a column.
INLINE void
StagePlane(global const INPUT * restrict input,
           int3          size,
           int3          start,
           int2          extent,
           INPUT         outside,
           local INPUT * plane,
           int           pitch)
{
  const uint itemsPerColumn = max(GROUP_SIZE / (uint)extent.x, 1U);
  for (uint slot = get_local_id(0); slot < itemsPerColumn * extent.x; slot += GROUP_SIZE)
  {
    const int x = slot % extent.x;
    _Pragma("unroll 4") for (int y = slot / extent.x; y < extent.y; y += itemsPerColumn)
    {
      plane[y * pitch + x] = ReadAnywhere(input, size, ARRANGED(start + (int3)(x, y, 0)), outside);
    }
  }
}

INLINE void
AbsorbRow(Accumulator         accumulators[RUN],
          local const INPUT * row,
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

// `lengths` and `block` are arranged; a block is whole rows of taps, or part of one. `scratch` holds the plane, in rows
// of `pitch`, and later the results, in rows of RESULT_PITCH.
GROUP_KERNEL void
WeighWindows(global const INPUT * restrict input,
             global OUTPUT * restrict output,
             Stencil stencil,
             int4    lengths,
             int4    block,
             global const double * restrict weights,
             global const double * restrict table,
             INPUT         outside,
             Parameters    parameters,
             local ulong * scratch,
             int           pitch,
             KernelLog     kernelLog)
{
  const int  item = get_local_id(0);
  const int  length = FIXED_LENGTH ? FIXED_LENGTH : lengths.x;
  const int  blockLength = FIXED_LENGTH ? FIXED_LENGTH : block.x;
  const int3 origin = TileOrigin(stencil);
  const int3 corner = ARRANGED(origin + stencil.inputStart.xyz) - lengths.xyz / 2;
  const int3 run = (int3)(item / ROWS * RUN, item % ROWS, 0);
  const bool hasWork = IsInRegion(stencil, origin + ARRANGED(run));

  Accumulator accumulators[RUN];
  UNROLL for (int k = 0; k < RUN; ++k)
  {
    accumulators[k] = Start(input[NearestInputIndex(stencil, origin + ARRANGED(run) + (int3)(k, 0, 0))]);
  }

  local INPUT * const plane = (local INPUT *)scratch;
  for (int3 tap = 0; tap.z < lengths.z;)
  {
    const int2 taps = (int2)(min(blockLength, length - tap.x), min(block.y, lengths.y - tap.y));
    StagePlane(input, stencil.inputSize.xyz, corner + tap, taps + (int2)(WIDTH - 1, ROWS - 1), outside, plane, pitch);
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
  local OUTPUT * const results = (local OUTPUT *)scratch;
  UNROLL for (int k = 0; k < RUN; ++k)
  {
    results[run.y * RESULT_PITCH + run.x + k] = OUTPUT_FROM_REAL(Finish(accumulators[k], parameters));
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int k = 0; k < RUN; ++k)
  {
    const int3 pixel = Unflatten(k * GROUP_SIZE + item, (int3)(WIDTH, ROWS, 1));
    if (IsInRegion(stencil, origin + ARRANGED(pixel)))
    {
      output[OutputIndex(stencil, origin + ARRANGED(pixel), kernelLog)] = results[pixel.y * RESULT_PITCH + pixel.x];
    }
  }
}
