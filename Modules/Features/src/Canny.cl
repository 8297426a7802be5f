// The two stencils of Canny's detector, in ITK's types and order, since edges come from comparing their results.
// Follows Columns.cl.

#if PIXEL_BYTES == 4
#  define DIVIDE DIVIDE_FLOATS
#  define SQRT SQRT_FLOAT
#else
#  define DIVIDE(a, b) ((a) / (b))
#  define SQRT sqrt
#endif

// What ITK adds to a squared gradient before it divides.
#define LEAST_SQUARED_NORM ((PIXEL)0.0001)

// ITK's inner product with three weights along an axis. A weight of zero still turns an infinity into a NaN.
INLINE PIXEL
Weigh(const Window * window, int3 position, int axis, double before, double centre, double after)
{
  return (PIXEL)(before * At(window, position - Unit(axis)) + centre * At(window, position) +
                 after * At(window, position + Unit(axis)));
}

// The derivative's negative. Only products of two are used.
INLINE PIXEL
Slope(const Window * window, int3 position, int axis)
{
  return Weigh(window, position, axis, 0.5, 0, -0.5);
}

INLINE PIXEL
SquaredNorm(const PIXEL slopes[DIMENSION])
{
  PIXEL sum = LEAST_SQUARED_NORM;
  FOR_AXES(axis)
  {
    sum += slopes[axis] * slopes[axis];
  }
  return sum;
}

// The second derivative in the direction of the gradient.
INLINE PIXEL
BendAlongGradient(const Window * window, int3 position)
{
  PIXEL slopes[DIMENSION];
  FOR_AXES(axis)
  {
    slopes[axis] = Slope(window, position, axis);
  }

  PIXEL sum = 0;
  FOR_AXES(i)
  {
    FOR_AXES(j)
    {
      if (j > i)
      {
        const PIXEL twist =
          (PIXEL)(0.25 * At(window, position - Unit(i) - Unit(j)) - 0.25 * At(window, position - Unit(i) + Unit(j)) -
                  0.25 * At(window, position + Unit(i) - Unit(j)) + 0.25 * At(window, position + Unit(i) + Unit(j)));
        sum = (PIXEL)(sum + 2.0 * slopes[i] * slopes[j] * twist);
      }
    }
  }
  FOR_AXES(axis)
  {
    sum += slopes[axis] * slopes[axis] * Weigh(window, position, axis, 1, -2, 1);
  }
  return DIVIDE(sum, SquaredNorm(slopes));
}

kernel void
FindBends(global const PIXEL * restrict smoothed, global PIXEL * restrict bends, Columns columns)
{
  const Column column = OwnColumn(columns);
  Window       window = OpenWindow(smoothed, column);
  for (int z = column.first.z; z < column.endZ; ++z)
  {
    Slide(&window, column, z);
    FOR_BLOCK(pixel)
    {
      const int3  position = PositionOf(pixel);
      const PIXEL bend = BendAlongGradient(&window, position);
      if (IsInImage(column, position))
      {
        bends[IndexInImage(column, position, z)] = bend;
      }
    }
  }
}

// Of two neighbours whose signs differ, zero being a sign of its own, the one nearer to zero has the crossing. The
// earlier one wins a tie.
INLINE bool
HasZeroCrossing(const Window * window, int3 position)
{
  // With the signs turned so that the pixel is not negative, a neighbour must lie beyond its negative.
  const PIXEL own = At(window, position);
  const PIXEL distance = fabs(own);
  bool        crosses = false;
  FOR_AXES(axis)
  {
    const PIXEL before = At(window, position - Unit(axis));
    const PIXEL after = At(window, position + Unit(axis));
    crosses |= own == 0 ? fabs(before) > 0 | fabs(after) > 0
                        : (own < 0 ? before : -before) > distance | (own < 0 ? after : -after) >= distance;
  }
  return crosses;
}

// The gradient's magnitude where it has a maximum along the gradient, and zero elsewhere.
INLINE PIXEL
Strength(const Window * smoothed, const Window * bends, int3 position)
{
  PIXEL slopes[DIMENSION];
  FOR_AXES(axis)
  {
    slopes[axis] = Slope(smoothed, position, axis);
  }
  const PIXEL magnitude = SQRT(SquaredNorm(slopes));

  PIXEL thirdDerivative = 0;
  FOR_AXES(axis)
  {
    thirdDerivative += Slope(bends, position, axis) * DIVIDE(slopes[axis], magnitude);
  }
  return (thirdDerivative <= 0 && HasZeroCrossing(bends, position) ? 1 : 0) * magnitude;
}

// `strengths` may be null. Only in the comparison with the upper threshold does ITK round a strength to float.
kernel void
GradeEdges(global const PIXEL * restrict smoothed,
           global const PIXEL * restrict bends,
           global uchar * restrict grades,
           global PIXEL * restrict strengths,
           Columns columns,
           PIXEL   lowerThreshold,
           PIXEL   upperThreshold)
{
  const Column column = OwnColumn(columns);
  Window       smoothedWindow = OpenWindow(smoothed, column);
  Window       bendWindow = OpenWindow(bends, column);
  for (int z = column.first.z; z < column.endZ; ++z)
  {
    Slide(&smoothedWindow, column, z);
    Slide(&bendWindow, column, z);
    FOR_BLOCK(pixel)
    {
      const int3  position = PositionOf(pixel);
      const PIXEL strength = Strength(&smoothedWindow, &bendWindow, position);
      if (IsInImage(column, position))
      {
        const long index = IndexInImage(column, position, z);
        grades[index] = (float)strength > upperThreshold ? STRONG : strength > lowerThreshold ? WEAK : 0;
        if (strengths)
        {
          strengths[index] = strength;
        }
      }
    }
  }
}
