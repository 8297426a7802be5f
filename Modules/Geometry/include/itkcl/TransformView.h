#ifndef itkcl_TransformView_h
#define itkcl_TransformView_h

#include "itkObject.h"
#include "itkcl/Mapping.h"

namespace itkcl
{
/** Appends the steps of an itk::Transform of the mapping's dimension and precision. The mapping then refers to the
 * transform's fields. Throws Unsupported unless its class is exactly one that we know, since a subclass can move
 * points in any way. */
void
AppendTransform(Mapping & mapping, const itk::Object & transform);
} // namespace itkcl

#endif
