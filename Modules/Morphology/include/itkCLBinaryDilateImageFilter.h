#ifndef itkCLBinaryDilateImageFilter_h
#define itkCLBinaryDilateImageFilter_h

#include "itkBinaryDilateImageFilter.h"
#include "itkCLBinaryMorphologyImageFilter.h"

namespace itk
{
/** \class CLBinaryDilateImageFilter
 * \brief BinaryDilateImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLBinaryDilateImageFilter
  : public CLBinaryMorphologyImageFilter<BinaryDilateImageFilter<TInputImage, TOutputImage, TKernel>,
                                         itkcl::BinaryOperation::Dilate>
{
public:
  using Superclass = CLBinaryMorphologyImageFilter<BinaryDilateImageFilter<TInputImage, TOutputImage, TKernel>,
                                                   itkcl::BinaryOperation::Dilate>;
  itkCLFilterMacro(CLBinaryDilateImageFilter);

protected:
  CLBinaryDilateImageFilter() = default;
  ~CLBinaryDilateImageFilter() override = default;
};
} // namespace itk

#endif
