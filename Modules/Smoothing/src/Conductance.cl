// What the anisotropic diffusions share: a face conducts less, the steeper the gradient there. Follows Equation.cl.
//
// Every rounding to the pixel's type is where ITK has it. Between those, products in double are regrouped and fused,
// which errs by a few units of 2^-53 of a difference between pixels, as the device's exp() does anyway. Float is no
// option: these equations sharpen edges, and so magnify any error from step to step.

INLINE void
Prepare(Equation * equation, global const double * meanSquaredGradient)
{
  const double mean = meanSquaredGradient ? *meanSquaredGradient : equation->meanSquaredGradient;
  const double scale = (PIXEL)(mean * equation->conductance * equation->conductance * -2);
  // At a scale of zero, nothing conducts.
  equation->decay = isinf(1 / scale) ? -DBL_MAX : 1 / scale;
  equation->timeStep *= scale == 0 ? 0 : 1;
}

// The derivative across the face between a pixel and the next along an axis.
INLINE double
NormalDerivative(const Window * window, int3 position, int axis, const Equation * equation)
{
  return ForwardDifference(window, position, axis) * equation->scales[axis];
}

// Along the face, the gradient is the mean of the two pixels' central derivatives.
INLINE double
SquaredGradientAtFace(const Window * window, int3 position, int axis, const Equation * equation)
{
  const double normal = NormalDerivative(window, position, axis, equation);
  double       sum = normal * normal;
  FOR_AXES(other)
  {
    if (other != axis)
    {
      const double tangent = ((double)CentralDifference(window, position, other) +
                              (double)CentralDifference(window, position + Unit(axis), other)) *
                             (0.25 * equation->scales[other]);
      sum = fma(tangent, tangent, sum);
    }
  }
  return sum;
}

// Each work-item's part of the mean of the squared gradient, by central differences.
kernel void
ShareOfSquaredGradient(global const PIXEL * restrict image,
                       Columns  columns,
                       Equation equation,
                       double   pixelCount,
                       global double * restrict shares)
{
  const Column column = OwnColumn(columns);
  Window       window = OpenWindow(image, column);
  double       sums[DIMENSION] = { 0 };
  for (int z = column.first.z; z < column.endZ; ++z)
  {
    Slide(&window, image, column, z);
    FOR_BLOCK(pixel)
    {
      const int3 position = PositionOf(pixel);
      FOR_AXES(axis)
      {
        const PIXEL  seen = CentralDifference(&window, position, axis);
        const double difference = IsInImage(column, position) ? seen : 0;
        sums[axis] = fma(difference, difference, sums[axis]);
      }
    }
  }
  double sum = 0;
  FOR_AXES(axis) { sum += sums[axis] * (0.25 * equation.scales[axis] * equation.scales[axis]); }
  shares[get_global_id(0)] = sum / pixelCount;
}
