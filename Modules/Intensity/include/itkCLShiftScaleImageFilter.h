#ifndef itkCLShiftScaleImageFilter_h
#define itkCLShiftScaleImageFilter_h

#include "itkCLPointwiseImageFilter.h"
#include "itkShiftScaleImageFilter.h"

#include <optional>

namespace itk
{
/** \class CLShiftScaleImageFilter
 * \brief ShiftScaleImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLShiftScaleImageFilter
  : public CLPointwiseImageFilter<ShiftScaleImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLPointwiseImageFilter<ShiftScaleImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLShiftScaleImageFilter);

  SizeValueType
  GetUnderflowCount() const final
  {
    return m_Clipped ? m_Clipped->below : Superclass::GetUnderflowCount();
  }

  SizeValueType
  GetOverflowCount() const final
  {
    return m_Clipped ? m_Clipped->above : Superclass::GetOverflowCount();
  }

protected:
  CLShiftScaleImageFilter() = default;
  ~CLShiftScaleImageFilter() override = default;

  /** Only ITK's code calls this, and its results then hold. */
  void
  BeforeThreadedGenerateData() final
  {
    m_Clipped.reset();
    Superclass::BeforeThreadedGenerateData();
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    m_Clipped = itkcl::GenerateShiftedAndScaled(run, this->GetShift(), this->GetScale());
  }

  void
  PrintSelf(std::ostream & os, Indent indent) const final
  {
    Superclass::PrintSelf(os, indent);
    os << indent << "Underflows and overflows (last run): " << this->GetUnderflowCount() << ", "
       << this->GetOverflowCount() << '\n';
  }

private:
  std::optional<itkcl::Clipped> m_Clipped;
};
} // namespace itk

#endif
