#ifndef itkcl_FieldViews_h
#define itkcl_FieldViews_h

#include "itkcl/DeviceRun.h"
#include "itkcl/DisplacementField.h"
#include "itkcl/Views.h"

namespace itkcl
{
/** ITK's iterative field filters feed their own output to other filters, which is only defined for all of it. */
template <typename TImage>
void
RequireWhole(const DeviceRun & run, const TImage & image)
{
  if (ToRegion(image.GetLargestPossibleRegion()) != run.GetOutputRegion())
  {
    throw Unsupported("the requested region is not all of an input");
  }
}

/** The buffered region, which is what ITK's interpolators read. */
template <typename TImage>
PlacedImage
FetchPlaced(DeviceRun & run, const TImage & image)
{
  const HostImage view = ComponentViewOf(image);
  return { run.Fetch(view, view.region), SpaceOf(image) };
}

/** Over the axes of an itk::ImageBase. */
template <typename TImage>
double
SmallestSpacingOf(const TImage & image)
{
  return *std::min_element(image.GetSpacing().begin(), image.GetSpacing().end());
}
} // namespace itkcl

#endif
