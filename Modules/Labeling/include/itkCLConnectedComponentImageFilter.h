#ifndef itkCLConnectedComponentImageFilter_h
#define itkCLConnectedComponentImageFilter_h

#include "itkCLWholeImageFilter.h"
#include "itkConnectedComponentImageFilter.h"
#include "itkcl/Components.h"

namespace itk
{
/** \class CLConnectedComponentImageFilter
 * \brief ConnectedComponentImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage, typename TMaskImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLConnectedComponentImageFilter
  : public CLWholeImageFilter<ConnectedComponentImageFilter<TInputImage, TOutputImage, TMaskImage>>
{
public:
  using Superclass = CLWholeImageFilter<ConnectedComponentImageFilter<TInputImage, TOutputImage, TMaskImage>>;
  itkCLFilterMacro(CLConnectedComponentImageFilter);

  using typename Superclass::LabelType;

  /** Of the last run, wherever that was. */
  const LabelType &
  GetObjectCount() const override
  {
    return this->RanOnDevice() ? m_DeviceObjectCount : Superclass::GetObjectCount();
  }

protected:
  CLConnectedComponentImageFilter() = default;
  ~CLConnectedComponentImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    return { 10, 45, 0.5, 1, true }; // ITK's threads gain nothing.
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    auto objects = itkcl::PixelSet::OtherThan(input, itkcl::Scalar(typename TInputImage::PixelType{}));
    if (const TMaskImage * const mask = this->GetMaskImage())
    {
      objects.mask = run.Fetch(itkcl::ViewOf(*mask), input.region);
    }
    const std::uint64_t count = itkcl::Components(run.GetQueue(), objects, this->GetFullyConnected())
                                  .DrawLabels(output, itkcl::Scalar(this->GetBackgroundValue()));
    if (constexpr auto highest = NumericTraits<typename TOutputImage::PixelType>::max();
        count > static_cast<std::uint64_t>(highest))
    {
      itkExceptionMacro("Number of objects (" << count << ") greater than maximum of output pixel type (" << +highest
                                              << ").");
    }
    m_DeviceObjectCount = count;
  }

  void
  PrintSelf(std::ostream & os, Indent indent) const override
  {
    Superclass::PrintSelf(os, indent);
    os << indent << "ObjectCount (last run): " << this->GetObjectCount() << '\n';
  }

private:
  LabelType m_DeviceObjectCount{};
};
} // namespace itk

#endif
