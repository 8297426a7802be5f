#ifndef itkCLVotingBinaryHoleFillingImageFilter_h
#define itkCLVotingBinaryHoleFillingImageFilter_h

#include "itkCLImageFilter.h"
#include "itkVotingBinaryHoleFillingImageFilter.h"
#include "itkcl/Mean.h"
#include "itkcl/Voting.h"

namespace itk
{
/** \class CLVotingBinaryHoleFillingImageFilter
 * \brief VotingBinaryHoleFillingImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLVotingBinaryHoleFillingImageFilter
  : public CLImageFilter<VotingBinaryHoleFillingImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<VotingBinaryHoleFillingImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLVotingBinaryHoleFillingImageFilter);

  using typename Superclass::SizeValueType;

  const SizeValueType &
  GetNumberOfPixelsChanged() const final
  {
    return this->RanOnDevice() ? m_NumberOfPixelsChanged : Superclass::GetNumberOfPixelsChanged();
  }

protected:
  CLVotingBinaryHoleFillingImageFilter() = default;
  ~CLVotingBinaryHoleFillingImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return itkcl::CostOfBoxSum(itkcl::ToExtent(this->GetRadius()), 3);
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    this->BeforeThreadedGenerateData(); // Sets the birth threshold.
    m_NumberOfPixelsChanged = itkcl::GenerateHoleFilling(
      run, itkcl::BallotOf(*this, itkcl::ToExtent(this->GetRadius())), this->GetBirthThreshold());
  }

private:
  SizeValueType m_NumberOfPixelsChanged{};
};
} // namespace itk

#endif
