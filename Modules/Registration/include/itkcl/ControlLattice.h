#ifndef itkcl_ControlLattice_h
#define itkcl_ControlLattice_h

#include "itkcl/Queue.h"

/** \file
 * Tensor-product B-splines on a regular grid. A lattice is an image of control points, and all that is done with it
 * is done along one axis at a time.
 */

namespace itkcl
{
/** Sample i along an axis is a weighted sum of `taps` control points from first[i] on, which wrap around. */
struct SplineAxis
{
  cl_int              controlPoints{};
  cl_int              taps{};
  std::vector<cl_int> first{};
  std::vector<float>  weights{}; ///< `taps` for each sample.
};

/** One for each dimension of the image. */
using SplineAxes = std::vector<SplineAxis>;

/** Computes samples from control points, as ITK does: the last axis first, and rounding after each operation. */
class LatticeExpansion
{
public:
  /** For the samples of `part`, in which the first of each axis has index 0. */
  LatticeExpansion(Queue & queue, const SplineAxes & axes, const Region & part);

  /** For all samples. */
  LatticeExpansion(Queue & queue, const SplineAxes & axes);

  /** Writes the part to `output`, which has the lattice's real type, and in which the part is contiguous. */
  void
  Run(const DeviceImage & lattice, const DeviceImage & output) const;

  /** Returns the part as a new image. */
  DeviceImage
  Run(const DeviceImage & lattice) const;

  /** Leaves the pass along x to a kernel of `source`, which follows ControlLattice.cl. That takes the first four
   * arguments of ExpandLines, and then `arguments`. */
  template <typename... TArguments>
  void
  RunWith(const DeviceImage &  lattice,
          const KernelSource & source,
          const char *         kernel,
          const TArguments &... arguments) const
  {
    this->Expand(this->ExpandToRows(lattice), 0, Program().Add(source), kernel, { KernelArgument(arguments)... });
  }

private:
  struct Tables
  {
    cl_int taps;
    Buffer first;
    Buffer weights;
  };

  DeviceImage
  ExpandToRows(DeviceImage lattice) const;

  void
  Expand(const DeviceImage &         input,
         unsigned int                axis,
         const Program &             extension,
         const char *                kernel,
         std::vector<KernelArgument> arguments) const;

  Queue &             m_Queue;
  Region              m_Part;
  std::vector<Tables> m_Tables;
};

/** The step from a lattice to one with twice as many spans, which stands for the same spline.
 *
 * Without `doubles` it is what ITK does to an axis that it is to leave alone while it refines another: the same
 * weights on a lattice of the old size, which distorts the spline. */
SplineAxis
SubdivideAxis(cl_int controlPoints, unsigned int order, bool doubles);
} // namespace itkcl

#endif
