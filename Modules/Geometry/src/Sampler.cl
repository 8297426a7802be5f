// What the interpolators of Resample.cl share. Follows LinearInterpolation.cl. An interpolator defines
//
//   double Interpolate(Sampler, State *, Coordinates index, int component)
//
// for an index that is inside the image. State is what it keeps between a work-item's pixels. A cheap one also defines
// HAS_SHORTCUT and
//
//   bool TakeShortcut(Sampler, const Coordinates indices[BATCH], int component, double values[BATCH])
//
// which has no branch between its pixels, so that their reads are in flight together. It gets any indices, and returns
// false if it does not apply to them all.
//
//   SAMPLE, OUTPUT  the types of the components that it reads, and of the result's
//   COMPONENTS      of a pixel
//   SATURATES       whether a result beyond OUTPUT's range becomes the nearest within it

// The twin of GaussianArguments in Resample.cxx. Both are in pixels.
typedef struct
{
  double scale[3]; // From a distance to the error function's argument.
  double cutOff[3];
} GaussianShape;

typedef struct
{
  global const SAMPLE * samples;
  Raster                raster;
  GaussianShape         gaussian;
} Sampler;

// Of the pixel nearest to an index that is inside. What is a rounding error below the edge can round to beyond it.
INLINE OFFSET
NearestOffset(Raster raster, Coordinates index)
{
  return PixelOffset(raster, min(RoundIndex(index), INT3(raster.last)));
}

INLINE OUTPUT
ToOutput(double value)
{
#if !SATURATES || (OUTPUT_IS_FLOAT && OUTPUT_BYTES == 8)
  return OUTPUT_FROM_REAL(value);
#elif OUTPUT_IS_FLOAT
  const float rounded = value;
  return isinf(rounded) ? copysign(FLT_MAX, rounded) : rounded;
#else
  return JOIN(JOIN(convert_, OUTPUT), _sat)(value);
#endif
}
