#ifndef itkCLFilterImages_h
#define itkCLFilterImages_h

#include "itkProcessObject.h"

/** \file
 * What can be told of a filter's images without knowing their types.
 */

namespace itkcl
{
/** Of the indexed outputs, the images that hold no pixels. */
std::vector<itk::DataObject *>
ListOutputsWithoutPixels(itk::ProcessObject & filter);

/** The size of what the filter has requested of its images, each counted once, but for those `leftOut`. */
std::uint64_t
EstimateInputBytes(itk::ProcessObject & filter, std::vector<const itk::DataObject *> leftOut);
} // namespace itkcl

#endif
