#ifndef itkcl_SplineSampling_h
#define itkcl_SplineSampling_h

#include "itkcl/ControlLattice.h"

/** \file
 * Where ITK's B-spline filters place the pixels of an image in a lattice, rounding included, and their weights there.
 * Each throws Unsupported where ITK throws or is undefined, as for an axis of one pixel.
 */

namespace itkcl
{
/** One axis of an image, and of the lattice that spans it. */
struct SplineDomain
{
  std::uint64_t pixels;
  double        spacing;
  std::uint64_t controlPoints;
  unsigned int  order;
  bool          isClosed{};
};

/** As BSplineControlPointImageFilter evaluates a spline. */
SplineAxis
SampleByIndex(const SplineDomain & domain);

/** As BSplineScatteredDataPointSetToImageFilter fits one to pixels that it gets as points in float. */
SplineAxis
SampleByPoint(const SplineDomain & domain, double origin, std::int64_t firstIndex);
} // namespace itkcl

#endif
