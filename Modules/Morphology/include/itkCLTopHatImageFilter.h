#ifndef itkCLTopHatImageFilter_h
#define itkCLTopHatImageFilter_h

#include "itkCLGrayscaleMorphologyImageFilter.h"

namespace itk
{
/** \class CLTopHatImageFilter
 * \brief The base of the top-hats, whose algorithm is that of TInnerFilter, the opening or closing that ITK would run.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, itkcl::GrayscaleOperation VOperation, typename TInnerFilter>
class ITK_TEMPLATE_EXPORT CLTopHatImageFilter : public CLGrayscaleMorphologyImageFilter<TFilter, VOperation>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLTopHatImageFilter);

  /** ITK's filter records the algorithm that it chose without counting as modified. */
  void
  Modified() const override
  {
    if (!m_IsRecordingAlgorithm)
    {
      TFilter::Modified();
    }
  }

protected:
  CLTopHatImageFilter() = default;
  ~CLTopHatImageFilter() override = default;

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const auto algorithm = itkcl::AlgorithmOf<TInnerFilter>(
      this->GetKernel(), this->GetForceAlgorithm() ? std::optional(this->GetAlgorithm()) : std::nullopt);
    m_IsRecordingAlgorithm = true;
    this->SetAlgorithm(algorithm);
    m_IsRecordingAlgorithm = false;
    CLGrayscaleMorphologyImageFilter<TFilter, VOperation>::GenerateDataOnDevice(run);
  }

private:
  bool m_IsRecordingAlgorithm{};
};
} // namespace itk

#endif
