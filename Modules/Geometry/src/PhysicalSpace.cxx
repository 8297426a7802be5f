#include "itkcl/PhysicalSpace.h"

#include "itkcl/kernels/LinearInterpolation.h"
#include "itkcl/kernels/PhysicalSpace.h"

namespace itkcl
{
Raster::Raster(const Region & buffered, const Region & held)
{
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    if (buffered.index[axis] < -LongestAxis || buffered.index[axis] + buffered.size[axis] > LongestAxis)
    {
      throw Unsupported("an index is beyond 2^29");
    }
    first[axis] = static_cast<cl_int>(buffered.index[axis]);
    last[axis] = static_cast<cl_int>(buffered.index[axis] + buffered.size[axis] - 1);
    firstHeld[axis] = static_cast<cl_int>(held.index[axis]);
    heldSize[axis] = static_cast<cl_int>(held.size[axis]);
    lowerEdge[axis] = first[axis] - 0.5;
    upperEdge[axis] = last[axis] + 0.5;
  }
}

Program
InterpolationProgram(unsigned int dimension, ScalarType coordinateType)
{
  Program program;
  program.RequireDouble().Define("DIMENSION", dimension).DefineType("COORDINATE", coordinateType);
  program.Add(kernels::PhysicalSpace()).Add(kernels::LinearInterpolation());
  return program;
}
} // namespace itkcl
