#ifndef itkCLBinaryMorphologicalOpeningImageFilter_h
#define itkCLBinaryMorphologicalOpeningImageFilter_h

#include "itkBinaryMorphologicalOpeningImageFilter.h"
#include "itkCLBinaryMorphologyImageFilter.h"

namespace itk
{
/** \class CLBinaryMorphologicalOpeningImageFilter
 * \brief BinaryMorphologicalOpeningImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TKernel>
class ITK_TEMPLATE_EXPORT CLBinaryMorphologicalOpeningImageFilter
  : public CLBinaryMorphologyImageFilter<BinaryMorphologicalOpeningImageFilter<TInputImage, TOutputImage, TKernel>,
                                         itkcl::BinaryOperation::Opening>
{
public:
  using Superclass =
    CLBinaryMorphologyImageFilter<BinaryMorphologicalOpeningImageFilter<TInputImage, TOutputImage, TKernel>,
                                  itkcl::BinaryOperation::Opening>;
  itkCLFilterMacro(CLBinaryMorphologicalOpeningImageFilter);

protected:
  CLBinaryMorphologicalOpeningImageFilter() = default;
  ~CLBinaryMorphologicalOpeningImageFilter() override = default;
};
} // namespace itk

#endif
