#ifndef itkCLInvertDisplacementFieldImageFilter_h
#define itkCLInvertDisplacementFieldImageFilter_h

#include "itkCLImageFilter.h"
#include "itkInvertDisplacementFieldImageFilter.h"
#include "itkcl/FieldViews.h"

#include <optional>

namespace itk
{
/** \class CLInvertDisplacementFieldImageFilter
 * \brief InvertDisplacementFieldImageFilter on an OpenCL device.
 *
 * With an initial estimate, ITK's filter puts a new image in place of its output. This one fills the output it has.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLInvertDisplacementFieldImageFilter
  : public CLImageFilter<InvertDisplacementFieldImageFilter<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLImageFilter<InvertDisplacementFieldImageFilter<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLInvertDisplacementFieldImageFilter);

  typename Superclass::RealType
  GetMaxErrorNorm() const final
  {
    return m_Errors ? m_Errors->largest : Superclass::GetMaxErrorNorm();
  }

  typename Superclass::RealType
  GetMeanErrorNorm() const final
  {
    return m_Errors ? m_Errors->mean : Superclass::GetMeanErrorNorm();
  }

protected:
  CLInvertDisplacementFieldImageFilter() = default;
  ~CLInvertDisplacementFieldImageFilter() override = default;

  itkcl::DeviceStage::Layouts
  GetLayouts() const final
  {
    return { true };
  }

  itkcl::Cost
  EstimateCost() const final
  {
    const double     iterations = std::min(this->GetMaximumNumberOfIterations(), 8U);
    constexpr double corners = 1 << TInputImage::ImageDimension;
    return { 1 + 19 * corners * iterations, 10 + 37 * corners * iterations, 0.8 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    const TOutputImage * const estimate = this->GetInverseFieldInitialEstimate();
    const TOutputImage &       grid = estimate != nullptr ? *estimate : *this->GetOutput();
    itkcl::RequireWhole(run, *this->GetInput());
    itkcl::RequireWhole(run, grid);
    const itkcl::PlacedImage field = itkcl::FetchPlaced(run, *this->GetInput());
    const itkcl::DeviceImage first =
      estimate != nullptr ? run.Fetch(itkcl::ComponentViewOf(*estimate), run.GetOutputRegion()) : itkcl::DeviceImage();
    const itkcl::Inversion inversion{ this->GetMaximumNumberOfIterations(),
                                      { this->GetMaxErrorToleranceThreshold(), this->GetMeanErrorToleranceThreshold() },
                                      itkcl::ToTriple(this->GetInput()->GetSpacing()),
                                      this->GetEnforceBoundaryCondition() };
    itkcl::InversionErrors errors{};
    run.GenerateWholeOutput([&](const itkcl::DeviceImage & inverse) {
      itkcl::Queue & queue = run.GetQueue();
      first.buffer ? queue.Copy(first, inverse, inverse.region) : queue.Zero(inverse.buffer);
      errors = itkcl::InvertField(
        queue, field, { inverse, itkcl::SpaceOf(grid) }, inversion, [&](float share) { run.ReportProgress(share); });
    });
    m_Errors = errors;
    this->GetOutput()->CopyInformation(&grid);
  }

  void
  PrepareOutputs() final
  {
    Superclass::PrepareOutputs();
    m_Errors.reset();
  }

private:
  /** Of the last run, if the device did it. */
  std::optional<itkcl::InversionErrors> m_Errors;
};
} // namespace itk

#endif
