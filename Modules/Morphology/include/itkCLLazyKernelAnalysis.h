#ifndef itkCLLazyKernelAnalysis_h
#define itkCLLazyKernelAnalysis_h

#include "itkKernelImageFilter.h"

namespace itk
{
/** \class CLLazyKernelAnalysis
 * \brief TFilter, ITK's binary dilation or erosion, which analyses its kernel only once its own code is to run.
 *
 * ITK does so in SetKernel(), and for a large ball that takes longer than a whole run on a device.
 *
 * \ingroup CLFilters
 */
template <typename TFilter>
class ITK_TEMPLATE_EXPORT CLLazyKernelAnalysis : public TFilter
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLLazyKernelAnalysis);

  /** Only stores the kernel. */
  void
  SetKernel(const typename TFilter::KernelType & kernel) override
  {
    // NOLINTNEXTLINE(bugprone-parent-virtual-call): TFilter's adds the analysis.
    StoringFilter::SetKernel(kernel);
    m_IsAnalyzed = false;
  }

protected:
  CLLazyKernelAnalysis() = default;
  ~CLLazyKernelAnalysis() override = default;

  void
  GenerateData() override
  {
    if (!m_IsAnalyzed)
    {
      this->AnalyzeKernel();
      m_IsAnalyzed = true;
    }
    TFilter::GenerateData();
  }

private:
  using StoringFilter = KernelImageFilter<typename TFilter::InputImageType,
                                          typename TFilter::OutputImageType,
                                          typename TFilter::KernelType>;

  bool m_IsAnalyzed{ true };
};
} // namespace itk

#endif
