#ifndef itkcl_FieldInterpolator_h
#define itkcl_FieldInterpolator_h

#include "itkVectorLinearInterpolateImageFunction.h"
#include "itkcl/Error.h"

namespace itkcl
{
/** Throws Unsupported unless `interpolator` is exactly ITK's linear one, and covers the pixels that `field` has now. It
 * keeps the region that was buffered when it was given the field. */
template <typename TField, typename TCoordinate>
void
RequireLinearInterpolator(const itk::VectorInterpolateImageFunction<TField, TCoordinate> * interpolator,
                          const TField &                                                   field)
{
  if (interpolator == nullptr ||
      typeid(*interpolator) != typeid(itk::VectorLinearInterpolateImageFunction<TField, TCoordinate>))
  {
    throw Unsupported("a displacement field's interpolator is not the linear one");
  }
  const auto & buffered = field.GetBufferedRegion();
  if (interpolator->GetInputImage() != &field || interpolator->GetStartIndex() != buffered.GetIndex() ||
      interpolator->GetEndIndex() != buffered.GetUpperIndex())
  {
    throw Unsupported("the interpolator has not been given the displacement field as it is now");
  }
}
} // namespace itkcl

#endif
