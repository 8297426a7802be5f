#ifndef itkcl_test_OutputImageOf_h
#define itkcl_test_OutputImageOf_h

#include "itkImageSource.h"

namespace itkcl::test
{
template <typename TImage>
TImage *
DeduceOutputImage(itk::ImageSource<TImage> *);

void *
DeduceOutputImage(...);

/** Void for a sink, such as StatisticsImageFilter. */
template <typename TFilter>
using OutputImageOf = std::remove_pointer_t<decltype(DeduceOutputImage(static_cast<TFilter *>(nullptr)))>;
} // namespace itkcl::test

#endif
