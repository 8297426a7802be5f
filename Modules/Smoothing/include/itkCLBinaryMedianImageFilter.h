#ifndef itkCLBinaryMedianImageFilter_h
#define itkCLBinaryMedianImageFilter_h

#include "itkBinaryMedianImageFilter.h"
#include "itkCLImageFilter.h"
#include "itkcl/Mean.h"
#include "itkcl/Voting.h"

namespace itk
{
/** \class CLBinaryMedianImageFilter
 * \brief BinaryMedianImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLBinaryMedianImageFilter
  : public CLImageFilter<BinaryMedianImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<BinaryMedianImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLBinaryMedianImageFilter);

protected:
  CLBinaryMedianImageFilter() = default;
  ~CLBinaryMedianImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfBoxSum(itkcl::ToExtent(this->GetRadius()), TInputImage::ImageDimension == 2 ? 2.2 : 5.5);
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::GenerateBinaryMedian(run, itkcl::BallotOf(*this, itkcl::ToExtent(this->GetRadius())));
  }
};
} // namespace itk

#endif
