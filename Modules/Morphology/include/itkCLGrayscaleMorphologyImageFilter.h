#ifndef itkCLGrayscaleMorphologyImageFilter_h
#define itkCLGrayscaleMorphologyImageFilter_h

#include "itkCLKernelImageFilter.h"

namespace itk
{
/** \class CLGrayscaleMorphologyImageFilter
 * \brief Runs TFilter, ITK's filter for a greyscale operation with a structuring element, on an OpenCL device.
 *
 * A NaN is left out of its windows, as in ITK's basic algorithm; the others leave the result undefined.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, itkcl::GrayscaleOperation VOperation>
class ITK_TEMPLATE_EXPORT CLGrayscaleMorphologyImageFilter
  : public CLKernelImageFilter<TFilter, itkcl::OpensOrCloses(VOperation)>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLGrayscaleMorphologyImageFilter);

protected:
  CLGrayscaleMorphologyImageFilter() = default;
  ~CLGrayscaleMorphologyImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfGrayscaleMorphology(VOperation,
                                            itkcl::ToExtent(this->GetKernel().GetRadius()),
                                            itkcl::AsDecomposable(this->GetKernel()) != nullptr,
                                            itkcl::ScalarTypeOf<typename TFilter::InputImageType::PixelType>());
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) override
  {
    itkcl::GrayscaleSettings settings{ VOperation, static_cast<itkcl::ItkAlgorithm>(this->GetAlgorithm()) };
    if constexpr (itkcl::OpensOrCloses(VOperation))
    {
      settings.safeBorder = this->GetSafeBorder();
    }
    else if constexpr (VOperation != itkcl::GrayscaleOperation::Gradient)
    {
      settings.boundary = itkcl::Scalar(this->GetBoundary());
    }
    itkcl::GenerateGrayscaleMorphology(run,
                                       itkcl::ToRegion(this->GetInput()->GetLargestPossibleRegion()),
                                       itkcl::ToGrayscaleElement(this->GetKernel(), settings.algorithm),
                                       settings);
  }
};
} // namespace itk

#endif
