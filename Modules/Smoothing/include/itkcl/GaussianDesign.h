#ifndef itkcl_GaussianDesign_h
#define itkcl_GaussianDesign_h

#include "itkImageBase.h"
#include "itkcl/Cost.h"
#include "itkcl/RecursiveGaussian.h"

/** \file
 * What the adapters of the recursive Gaussians share. The coefficients are those of ITK's RecursiveGaussianImageFilter.
 */

namespace itkcl
{
/** Throws Unsupported for a sigma, and ITK's exception for a spacing, that ITK rejects. */
AxisGaussian
DesignGaussian(unsigned int axis, double sigma, double spacing, bool normalizesAcrossScale);

/** One for each axis of the image. `sigmas` is a number, or an itk::FixedArray with one for each axis. */
template <unsigned int VDimension, typename TSigmas>
std::vector<AxisGaussian>
DesignGaussians(const itk::ImageBase<VDimension> & image, const TSigmas & sigmas, bool normalizesAcrossScale)
{
  const itk::FixedArray<double, VDimension> sigmaOfAxis(sigmas);
  std::vector<AxisGaussian>                 gaussians(VDimension);
  for (unsigned int axis = 0; axis < VDimension; ++axis)
  {
    gaussians[axis] = DesignGaussian(axis, sigmaOfAxis[axis], image.GetSpacing()[axis], normalizesAcrossScale);
  }
  return gaussians;
}

/** How many volumes the buffer of an image holds. */
template <unsigned int VDimension>
std::int64_t
VolumesOf([[maybe_unused]] const itk::ImageBase<VDimension> & image)
{
  if constexpr (VDimension > AxisCount)
  {
    return static_cast<std::int64_t>(image.GetBufferedRegion().GetSize(AxisCount));
  }
  return 1;
}

/** Of so many passes. On a GPU one takes half as long again in 2D, whose lines are few, and a third less in 3D. */
constexpr Cost
CostOfRecursivePasses(double passes)
{
  return { 25 * passes, 70 * passes, 1 };
}
} // namespace itkcl

#endif
