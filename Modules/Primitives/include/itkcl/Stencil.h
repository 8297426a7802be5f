#ifndef itkcl_Stencil_h
#define itkcl_Stencil_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** The geometry of a launch in which each work-group computes one tile of a region from the input around it.
 * Passed to kernels by value; Stencil.cl has its twin. */
struct Stencil
{
  /** Both images hold `region`. Throws Unsupported if an axis is longer than LongestAxis. */
  Stencil(const DeviceImage & input, const DeviceImage & output, const Region & region, const Extent & tileSize);

  /** One group for each tile. */
  Grid
  GetGrid(std::size_t groupSize) const;

  cl_int4 size;
  cl_int4 tile;
  cl_int4 tileCount;
  cl_int4 inputSize;
  cl_int4 inputStart; ///< Of the region, in the input.
  cl_int4 outputSize;
  cl_int4 outputStart; ///< Of the region, in the output.
};

/** As a kernel argument. Throws Unsupported past LongestAxis. */
cl_int4
ToInt4(const Extent & extent);

/** Defines NAME_X, NAME_Y and NAME_Z. */
void
DefineExtent(Program & program, const std::string & name, const Extent & extent);
} // namespace itkcl

#endif
