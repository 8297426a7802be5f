#ifndef itkcl_ImageHistogram_h
#define itkcl_ImageHistogram_h

#include "itkHistogram.h"
#include "itkcl/Elements.h"

namespace itkcl
{
/** The histogram that ITK's ImageToHistogramFilter makes, or with a second array its MaskedImageToHistogramFilter.
 * The bins span the elements' range if `fitsRange`, else their type's.
 *
 * Throws Unsupported where ITK's bins overlap or are not finite, since its counts then depend on its threads.
 */
itk::Statistics::Histogram<double>::Pointer
ComputeImageHistogram(Queue &          queue,
                      const Elements & input,
                      const Scalar &   maskValue,
                      unsigned int     binCount,
                      bool             fitsRange);
} // namespace itkcl

#endif
