#ifndef itkCLExponentialDisplacementFieldImageFilter_h
#define itkCLExponentialDisplacementFieldImageFilter_h

#include "itkCLImageFilter.h"
#include "itkExponentialDisplacementFieldImageFilter.h"
#include "itkcl/FieldViews.h"

namespace itk
{
/** \class CLExponentialDisplacementFieldImageFilter
 * \brief ExponentialDisplacementFieldImageFilter on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLExponentialDisplacementFieldImageFilter
  : public CLImageFilter<ExponentialDisplacementFieldImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<ExponentialDisplacementFieldImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLExponentialDisplacementFieldImageFilter);

protected:
  CLExponentialDisplacementFieldImageFilter() = default;
  ~CLExponentialDisplacementFieldImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    const double squarings =
      std::min(this->GetMaximumNumberOfIterations(), this->GetAutomaticNumberOfIterations() ? 4U : 30U);
    constexpr double corners = 1 << TInputImage::ImageDimension;
    return { 10 + 15 * corners * squarings, 50 + 16 * corners * squarings, 0.8 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    itkcl::RequireWhole(run, *this->GetInput());
    const itkcl::PlacedImage        velocity = itkcl::FetchPlaced(run, *this->GetInput());
    const itkcl::ScalingAndSquaring method{ this->GetMaximumNumberOfIterations(),
                                            this->GetAutomaticNumberOfIterations(),
                                            itkcl::SmallestSpacingOf(*this->GetInput()),
                                            ITK_VERSION_MAJOR >= 6,
                                            this->GetComputeInverse() };
    run.GenerateWholeOutput([&](const itkcl::DeviceImage & output) {
      itkcl::ExponentiateField(
        run.GetQueue(), velocity, output, method, [&](float share) { run.ReportProgress(share); });
    });
  }
};
} // namespace itk

#endif
