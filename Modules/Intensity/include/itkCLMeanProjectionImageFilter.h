#ifndef itkCLMeanProjectionImageFilter_h
#define itkCLMeanProjectionImageFilter_h

#include "itkCLProjectionImageFilter.h"
#include "itkMeanProjectionImageFilter.h"

namespace itk
{
/** \class CLMeanProjectionImageFilter
 * \brief MeanProjectionImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage,
          typename TOutputImage,
          typename TAccumulate = typename NumericTraits<typename TOutputImage::PixelType>::AccumulateType>
class ITK_TEMPLATE_EXPORT CLMeanProjectionImageFilter
  : public CLProjectionImageFilter<MeanProjectionImageFilter<TInputImage, TOutputImage, TAccumulate>,
                                   itkcl::Projection::Kind::Mean,
                                   TAccumulate>
{
public:
  using Superclass = CLProjectionImageFilter<MeanProjectionImageFilter<TInputImage, TOutputImage, TAccumulate>,
                                             itkcl::Projection::Kind::Mean,
                                             TAccumulate>;
  itkCLFilterMacro(CLMeanProjectionImageFilter);

protected:
  CLMeanProjectionImageFilter() = default;
  ~CLMeanProjectionImageFilter() override = default;
};
} // namespace itk

#endif
