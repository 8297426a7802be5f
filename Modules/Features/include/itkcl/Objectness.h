#ifndef itkcl_Objectness_h
#define itkcl_Objectness_h

#include "itkcl/Hessians.h"

namespace itkcl
{
/** Those of ITK's HessianToObjectnessMeasureImageFilter. The twin of the struct in Objectness.cl. */
struct ObjectnessParameters
{
  cl_double alpha;
  cl_double beta;
  cl_double gamma;
  cl_uint   objectDimension;
  cl_int    isBright;
  cl_int    isScaled;
};

/** Computes `slab` of `output`, which has the region of the Hessians. Eigenvalues are found in `tensorType`. */
void
Objectness(Queue &                      queue,
           const Hessians &             hessians,
           ScalarType                   tensorType,
           const ObjectnessParameters & parameters,
           const DeviceImage &          output,
           const Region &               slab);

/** The strongest of the measures at several scales, for each pixel. The earliest wins a tie. */
struct StrongestResponse
{
  /** Takes in the next scale. */
  void
  Add(Queue & queue, const DeviceImage & measures, const Hessians & hessians, double sigma);

  double      baseline; ///< The result where no measure is above it. The sigma and the tensor are then zero.
  DeviceImage strongest;
  DeviceImage scales{};  ///< Of floats. Optional.
  DeviceImage tensors{}; ///< Optional.
  bool        isEmpty{ true };
};
} // namespace itkcl

#endif
