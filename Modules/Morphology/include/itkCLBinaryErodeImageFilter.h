#ifndef itkCLBinaryErodeImageFilter_h
#define itkCLBinaryErodeImageFilter_h

#include "itkBinaryErodeImageFilter.h"
#include "itkCLBinaryMorphologyImageFilter.h"

namespace itk
{
/** \class CLBinaryErodeImageFilter
 * \brief BinaryErodeImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLBinaryErodeImageFilter
  : public CLBinaryMorphologyImageFilter<BinaryErodeImageFilter<TInputImage, TOutputImage, TKernel>,
                                         itkcl::BinaryOperation::Erode>
{
public:
  using Superclass = CLBinaryMorphologyImageFilter<BinaryErodeImageFilter<TInputImage, TOutputImage, TKernel>,
                                                   itkcl::BinaryOperation::Erode>;
  itkCLFilterMacro(CLBinaryErodeImageFilter);

protected:
  CLBinaryErodeImageFilter() = default;
  ~CLBinaryErodeImageFilter() override = default;
};
} // namespace itk

#endif
