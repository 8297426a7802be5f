// Interpolates an image where a mapping takes each pixel of the output. Follows Mapping.cl and an interpolator.
//
// A work-item computes BATCH pixels of a row, LANES apart, and then those behind them in the following slices of its
// tile; in two dimensions, in further rows.
//
//   INPUT         the type of the image's components
//   SCANS_ROWS    whether `table` has TraceRows' result; else it is null, or has the points of MapPoints
//   EXTRAPOLATES  whether a pixel beyond the input is the nearest within it; else it is `fill`

#define ROWS_AT_ONCE (GROUP_SIZE / LANES)

#ifndef INTERPOLATES_BATCHES
INLINE void
InterpolateBatch(Sampler           sampler,
                 State *           state,
                 const Coordinates indices[BATCH],
                 const bool        isInside[BATCH],
                 int               component,
                 double            values[BATCH])
{
  UNROLL for (int i = 0; i < BATCH; ++i)
  {
    values[i] = isInside[i] ? Interpolate(sampler, state, indices[i], component) : 0;
  }
}
#endif

// NearestNeighborExtrapolateImageFunction
INLINE double
Extrapolate(global const INPUT * input, Raster raster, Coordinates index, int component)
{
  const Coordinates within = fmin(fmax(index, ToContinuous(INT3(raster.first))), ToContinuous(INT3(raster.last)));
  return input[PixelOffset(raster, RoundIndex(within)) * COMPONENTS + component];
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
  const int3    end = min(origin + stencil.tile.xyz, size);
  const int3    step = DIMENSION == 3 ? (int3)(0, 0, 1) : (int3)(0, ROWS_AT_ONCE, 0);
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
    shares[i] = SCANS_ROWS ? (stage.firstIndex[0] + xs[i] - stage.firstScanned) / (double)stage.scannedCount : 0;
  }

  State state = { 0 };
  _Pragma("unroll 1") for (; position.y < end.y && position.z < end.z; position += step)
  {
    Coordinates indices[BATCH];
    bool        isInside[BATCH];
    UNROLL for (int i = 0; i < BATCH; ++i)
    {
#if SCANS_ROWS
      global const double2 * row = table + ((long)position.z * size.y + position.y) * DIMENSION;
      const double2          z = DIMENSION == 3 ? row[DIMENSION - 1] : (double2)(0);
      indices[i] =
        TO_COORDINATES((double3)(row[0].s0, row[1].s0, z.s0) + shares[i] * (double3)(row[0].s1, row[1].s1, z.s1));
#else
      const Coordinates point =
        ApplyStage(stage, affines, vectors, (global const COORDINATE *)table, size, (int3)(xs[i], position.yz));
      indices[i] = PointToIndex(inputSpace, convert_double3(point));
#endif
      isInside[i] = IsInside(raster, indices[i]);
    }

    const long outputOffset = OutputIndex(stencil, position, kernelLog);
    for (int component = 0; component < COMPONENTS; ++component)
    {
      double values[BATCH];
      InterpolateBatch(sampler, &state, indices, isInside, component, values);
      UNROLL for (int i = 0; i < BATCH; ++i)
      {
        if (EXTRAPOLATES && !isInside[i])
        {
          values[i] = Extrapolate(input, raster, indices[i], component);
        }
        if (position.x + i * LANES < size.x)
        {
          output[(outputOffset + i * LANES) * COMPONENTS + component] =
            EXTRAPOLATES || isInside[i] ? ToOutput(values[i]) : fill[component];
        }
      }
    }
#if LISTS_DOUBTS
    NoteDoubt(&state, doubtCounts, (global Doubt *)doubts, outputOffset, indices[0]);
#endif
  }
}
