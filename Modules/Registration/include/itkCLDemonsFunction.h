#ifndef itkCLDemonsFunction_h
#define itkCLDemonsFunction_h

#include "itkObjectFactory.h"
#include "itkcl/Demons.h"

#include <atomic>

namespace itk
{
/** \class CLDemonsFunction
 * \brief TFunction, one of ITK's demons functions, whose metric and RMS change can also come from a device.
 *
 * \ingroup CLFilters
 */
template <typename TFunction>
class ITK_TEMPLATE_EXPORT CLDemonsFunction : public TFunction
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLDemonsFunction);
  using Self = CLDemonsFunction;
  using Pointer = SmartPointer<Self>;
  itkFactorylessNewMacro(Self);

  /** They hold until ITK's code next measures. */
  void
  SetMeasures(const itkcl::DemonsMeasures & measures)
  {
    m_Measures = measures;
    m_MeasuresAreLatest = true;
  }

  double
  GetMetric() const override
  {
    return m_MeasuresAreLatest ? m_Measures.meanSquaredDifference : TFunction::GetMetric();
  }

  decltype(std::declval<const TFunction &>().GetRMSChange())
  GetRMSChange() const override
  {
    return m_MeasuresAreLatest ? m_Measures.rmsChange : TFunction::GetRMSChange();
  }

  void
  ReleaseGlobalDataPointer(void * globalData) const override
  {
    if (static_cast<typename TFunction::GlobalDataStruct *>(globalData)->m_NumberOfPixelsProcessed != 0)
    {
      m_MeasuresAreLatest = false;
    }
    TFunction::ReleaseGlobalDataPointer(globalData);
  }

protected:
  CLDemonsFunction() = default;
  ~CLDemonsFunction() override = default;

private:
  itkcl::DemonsMeasures     m_Measures{};
  mutable std::atomic<bool> m_MeasuresAreLatest{};
};
} // namespace itk

#endif
