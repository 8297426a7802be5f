#ifndef itkcl_RecursiveGaussian_h
#define itkcl_RecursiveGaussian_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** A causal and an anticausal recursion of fourth order, whose results are added. Its twin is in RecursiveGaussian.cl.
 */
struct RecursiveCoefficients
{
  /** Each array starts with the weight of the nearest sample. */
  struct Direction
  {
    std::array<cl_double, 4> inputs;
    std::array<cl_double, 4> outputs;
    std::array<cl_double, 4> edge; ///< Weigh the line's end, in place of the outputs that would lie beyond it.
  };

  Direction causal;
  Direction anticausal;
};

/** Filters each line along an axis. */
struct RecursivePass
{
  unsigned int          axis;
  RecursiveCoefficients coefficients;
};

/** A Gaussian along one axis of an image. itkcl/GaussianDesign.h makes them. */
struct AxisGaussian
{
  double spacing;

  /** By the order of the derivative, which is taken per pixel. */
  std::array<RecursivePass, 3> passes;
};

/** Runs the passes in turn, each in double, with floats between them, and casts the last one's result.
 *
 * That goes to the elements of `output` from `offset` on. The components of a pixel are filtered apart. See
 * itkcl::Lines for `volumes`.
 */
void
RecursiveGaussian(Queue &                            queue,
                  const DeviceImage &                input,
                  const std::vector<RecursivePass> & passes,
                  const DeviceArray &                output,
                  std::uint64_t                      offset = 0,
                  std::int64_t                       volumes = 1);

/** One pass for a slab of the output. The input holds the whole lines through the slab. */
void
RecursiveGaussianInSlab(Queue &               queue,
                        const DeviceImage &   input,
                        const RecursivePass & pass,
                        const DeviceImage &   output,
                        const Region &        slab);

/** Smooths along every axis, in the order of ITK's SmoothingRecursiveGaussianImageFilter. The result is a float until
 * it is cast to the output's type. */
void
SmoothRecursively(Queue &                           queue,
                  const DeviceImage &               input,
                  const std::vector<AxisGaussian> & gaussians,
                  const DeviceImage &               output,
                  std::int64_t                      volumes = 1);
} // namespace itkcl

#endif
