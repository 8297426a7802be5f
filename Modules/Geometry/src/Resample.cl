// Interpolates an image where a mapping takes each pixel of the output. Follows Mapping.cl and an interpolator.
//
// A work-item computes BATCH pixels of a row, LANES apart, and then those behind them in the following slices of its
// tile; in two dimensions, in further rows.
//
//   INPUT         the type of the image's components
//   SCANS_ROWS    whether `table` has TraceRows' result; else it is null, or has the points of MapPoints
//   EXTRAPOLATES  whether a pixel beyond the input is the nearest within it; else it is `fill`

#define ROWS_AT_ONCE (GROUP_SIZE / LANES)

#ifndef HAS_SHORTCUT
#  define TakeShortcut(sampler, indices, component, values) false
#endif

// NearestNeighborExtrapolateImageFunction
INLINE double
Extrapolate(global const INPUT * input, Raster raster, Coordinates index, int component)
{
  const Coordinates within = fmin(fmax(index, ToContinuous(INT3(raster.first))), ToContinuous(INT3(raster.last)));
  return input[PixelOffset(raster, RoundIndex(within)) * COMPONENTS + component];
}

INLINE Line
LoadLine(global const double2 * row)
{
  const double2 z = DIMENSION == 3 ? row[DIMENSION - 1] : (double2)(0);
  const Line    line = { (double3)(row[0].s0, row[1].s0, z.s0), (double3)(row[0].s1, row[1].s1, z.s1) };
  return line;
}

GROUP_KERNEL void
Resample(global const INPUT * restrict input,
         global const SAMPLE * restrict samples,
         Raster        raster,
         PhysicalSpace inputSpace,
         global OUTPUT * restrict output,
         Stencil           stencil,
         constant OUTPUT * fill,
         Stage             stage,
         constant Affine * affines,
         global const VECTOR * restrict vectors,
         global const double2 * restrict table,
         GaussianShape gaussian,
         global uint * doubtCounts,
         global void * doubts,
         KernelLog     kernelLog)
{
  const Sampler sampler = { samples, raster, gaussian };
  const int3    size = stencil.size.xyz;
  const int3    origin = TileOrigin(stencil);
  int3          position = origin + (int3)((int)(get_local_id(0) % LANES), (int)(get_local_id(0) / LANES), 0);
  if (!IsInRegion(stencil, position))
  {
    return;
  }

  // Past the row's end a batch repeats its last pixel, so that it reads nothing that the region does not.
  int    xs[BATCH];
  double shares[BATCH];
  UNROLL for (int i = 0; i < BATCH; ++i)
  {
    xs[i] = min(position.x + i * LANES, size.x - 1);
    shares[i] = SCANS_ROWS ? ShareOfRow(stage, xs[i]) : 0;
  }

  const int3   step = DIMENSION == 3 ? (int3)(0, 0, 1) : (int3)(0, ROWS_AT_ONCE, 0);
  const int3   end = min(origin + stencil.tile.xyz, size);
  const OFFSET rowStep = PixelIndex(step, (int3)(1, size.yz));
  const OFFSET outputStep = PixelIndex(step, stencil.outputSize.xyz);
  OFFSET       row = PixelIndex((int3)(0, position.yz), (int3)(1, size.yz));
  OFFSET       outputOffset = OutputIndex(stencil, position, kernelLog);
  State        state = { 0 };
  _Pragma("unroll 1") for (; DIMENSION == 3 ? position.z < end.z : position.y < end.y; position += step)
  {
    Coordinates indices[BATCH];
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
#if SCANS_ROWS
      indices[i] = IndexAlong(LoadLine(table + row * DIMENSION), shares[i]);
#else
      const Coordinates point =
        ApplyStage(stage, affines, vectors, (global const COORDINATE *)table, size, (int3)(xs[i], position.yz));
      indices[i] = PointToIndex(inputSpace, convert_double3(point));
#endif
    }

    for (int component = 0; component < COMPONENTS; ++component)
    {
      double values[BATCH];
      OUTPUT results[BATCH];
      if (TakeShortcut(sampler, indices, component, values))
      {
        UNROLL for (int i = 0; i < BATCH; ++i)
        {
          results[i] = ToOutput(values[i]);
        }
      }
      else
      {
        UNROLL for (int i = 0; i < BATCH; ++i)
        {
          if (IsInside(raster, indices[i]))
          {
            results[i] = ToOutput(Interpolate(sampler, &state, indices[i], component));
          }
          else
          {
            results[i] = EXTRAPOLATES ? ToOutput(Extrapolate(input, raster, indices[i], component)) : fill[component];
          }
        }
      }
      global OUTPUT * first = output + (outputOffset * COMPONENTS + component);
      UNROLL for (int i = 0; i < BATCH; ++i)
      {
        if (i == 0 || position.x + i * LANES < size.x)
        {
          ASSERT(outputOffset == OutputIndex(stencil, position, kernelLog));
          first[i * LANES * COMPONENTS] = results[i];
        }
      }
    }
#if LISTS_DOUBTS
    NoteDoubt(&state, doubtCounts, (global Doubt *)doubts, outputOffset, indices[0]);
#endif
    row += rowStep;
    outputOffset += outputStep;
  }
}
