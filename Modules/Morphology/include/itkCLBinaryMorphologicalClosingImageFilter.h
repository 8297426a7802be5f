#ifndef itkCLBinaryMorphologicalClosingImageFilter_h
#define itkCLBinaryMorphologicalClosingImageFilter_h

#include "itkBinaryMorphologicalClosingImageFilter.h"
#include "itkCLBinaryMorphologyImageFilter.h"

namespace itk
{
/** \class CLBinaryMorphologicalClosingImageFilter
 * \brief BinaryMorphologicalClosingImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLBinaryMorphologicalClosingImageFilter
  : public CLBinaryMorphologyImageFilter<BinaryMorphologicalClosingImageFilter<TInputImage, TOutputImage, TKernel>,
                                         itkcl::BinaryOperation::Closing>
{
public:
  using Superclass =
    CLBinaryMorphologyImageFilter<BinaryMorphologicalClosingImageFilter<TInputImage, TOutputImage, TKernel>,
                                  itkcl::BinaryOperation::Closing>;
  itkCLFilterMacro(CLBinaryMorphologicalClosingImageFilter);

protected:
  CLBinaryMorphologicalClosingImageFilter() = default;
  ~CLBinaryMorphologicalClosingImageFilter() override = default;
};
} // namespace itk

#endif
