#ifndef itkCLMultiScaleHessianBasedMeasureImageFilter_h
#define itkCLMultiScaleHessianBasedMeasureImageFilter_h

#include "itkCLHessianToObjectnessMeasureImageFilter.h"
#include "itkCLWholeImageFilter.h"
#include "itkMultiScaleHessianBasedMeasureImageFilter.h"
#include "itkcl/AllocateUntouched.h"
#include "itkcl/GaussianDerivatives.h"
#include "itkcl/GaussianDesign.h"
#include "itkcl/Transfer.h"

namespace itk
{
/** \class CLMultiScaleHessianBasedMeasureImageFilter
 * \brief MultiScaleHessianBasedMeasureImageFilter on an OpenCL device.
 *
 * The device knows HessianToObjectnessMeasureImageFilter, and reads only its parameters. With any other measure filter,
 * or one that has observers, ITK's code runs.
 *
 * As in ITK, the measure filter is left connected to the Hessian of the last scale. But that image, and the measure
 * filter's output, are computed only if they are updated. A substitute does fill that output.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename THessianImage, typename TOutputImage = TInputImage>
class ITK_TEMPLATE_EXPORT CLMultiScaleHessianBasedMeasureImageFilter
  : public CLWholeImageFilter<MultiScaleHessianBasedMeasureImageFilter<TInputImage, THessianImage, TOutputImage>>
{
public:
  using Superclass =
    CLWholeImageFilter<MultiScaleHessianBasedMeasureImageFilter<TInputImage, THessianImage, TOutputImage>>;
  itkCLFilterMacro(CLMultiScaleHessianBasedMeasureImageFilter);

protected:
  CLMultiScaleHessianBasedMeasureImageFilter() = default;
  ~CLMultiScaleHessianBasedMeasureImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    constexpr unsigned int dimension = TInputImage::ImageDimension;
    constexpr itkcl::Cost  hessian = itkcl::CostOfRecursivePasses(dimension * itkcl::TensorSize(dimension));
    constexpr itkcl::Cost  measure = itkcl::CostOfObjectness(dimension);
    return { this->GetNumberOfSigmaSteps() * (hessian.itkNanoseconds + measure.itkNanoseconds),
             this->GetNumberOfSigmaSteps() * (hessian.deviceOperations + measure.deviceOperations),
             hessian.compileSeconds + measure.compileSeconds };
  }

  /** Turns a run down before anything is uploaded. */
  itkcl::DeviceStage::Images
  Prepare() final
  {
    this->GetKnownMeasure();
    if (this->GetNumberOfSigmaSteps() == 0)
    {
      throw itkcl::Unsupported("there are no scales");
    }
    return Superclass::Prepare();
  }

  /** The optional outputs stay empty unless they are asked for. */
  void
  AllocateOutputs() final
  {
    itkcl::AllocateUntouched(*this->GetOutput());
  }

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    itkcl::Queue &           queue = run.GetQueue();
    MeasureType &            measure = this->GetKnownMeasure();
    const itkcl::ScalarType  tensorType = itkcl::ScalarTypeOf<itkcl::ElementOf<THessianImage>>();
    itkcl::StrongestResponse response{
      this->GetNonNegativeHessianBasedMeasure() ? 0 : std::numeric_limits<double>::lowest(), output
    };
    if (this->GetGenerateScalesOutput())
    {
      response.scales = itkcl::AllocateImage(queue, itkcl::ScalarType::Float32, output.region);
    }
    if (this->GetGenerateHessianOutput())
    {
      response.tensors =
        itkcl::AllocateImage(queue, tensorType, output.region, itkcl::TensorSize(TInputImage::ImageDimension));
    }

    const unsigned int steps = this->GetNumberOfSigmaSteps();
    itkcl::DeviceImage measures;
    for (unsigned int step = 0; step < steps; ++step)
    {
      measures = {};
      const double          sigma = this->GetSigmaAt(step);
      const itkcl::Hessians hessians =
        itkcl::GaussianHessian(queue, input, itkcl::DesignGaussians(*this->GetInput(), sigma, true));
      measures = itkcl::AllocateImage(queue, output.type, output.region);
      itkcl::Objectness(queue, hessians, tensorType, itkcl::ParametersOf(measure), measures, output.region);
      response.Add(queue, measures, hessians, sigma);
      run.ReportProgress(static_cast<float>(step) / static_cast<float>(steps));
    }

    Deliver(queue, response.scales, static_cast<typename Superclass::ScalesImageType &>(*ProcessObject::GetOutput(1)));
    Deliver(queue, response.tensors, static_cast<THessianImage &>(*ProcessObject::GetOutput(2)));
    this->ConnectToLastScale(measure);
    if (this->IsSubstitute())
    {
      measure.GetOutput()->CopyInformation(this->GetOutput());
      measure.GetOutput()->SetRequestedRegionToLargestPossibleRegion();
      Deliver(queue, measures, *measure.GetOutput());
    }
  }

private:
  using MeasureType = HessianToObjectnessMeasureImageFilter<THessianImage, TOutputImage>;

  MeasureType &
  GetKnownMeasure()
  {
    auto * const           measure = this->GetModifiableHessianToMeasureFilter();
    const std::type_info & type = measure == nullptr ? typeid(void) : typeid(*measure);
    if (type != typeid(MeasureType) &&
        type != typeid(CLHessianToObjectnessMeasureImageFilter<THessianImage, TOutputImage>))
    {
      throw itkcl::Unsupported("the measure filter is not HessianToObjectnessMeasureImageFilter");
    }
    if (measure->HasObserver(StartEvent()) || measure->HasObserver(ProgressEvent()) || measure->HasObserver(EndEvent()))
    {
      throw itkcl::Unsupported("the measure filter has observers");
    }
    return static_cast<MeasureType &>(*measure);
  }

  /** ITK's filter keeps this to itself. */
  double
  GetSigmaAt(unsigned int step) const
  {
    const auto interpolate = [&](double first, double last) {
      return first + std::max(1e-10, (last - first) / (this->GetNumberOfSigmaSteps() - 1)) * step;
    };
    if (this->GetNumberOfSigmaSteps() == 1)
    {
      return this->GetSigmaMinimum();
    }
    switch (this->GetSigmaStepMethod())
    {
      case Superclass::SigmaStepMethodEnum::EquispacedSigmaSteps:
        return interpolate(this->GetSigmaMinimum(), this->GetSigmaMaximum());
      case Superclass::SigmaStepMethodEnum::LogarithmicSigmaSteps:
        return std::exp(interpolate(std::log(this->GetSigmaMinimum()), std::log(this->GetSigmaMaximum())));
    }
    throw itkcl::Unsupported("the method of the sigma steps is unknown");
  }

  void
  ConnectToLastScale(MeasureType & measure)
  {
    if (m_LastHessian.IsNull())
    {
      m_LastHessian = Superclass::HessianFilterType::New();
    }
    m_LastHessian->SetInput(this->GetInput());
    m_LastHessian->SetNormalizeAcrossScale(true);
    m_LastHessian->SetSigma(this->GetSigmaAt(this->GetNumberOfSigmaSteps() - 1));
    measure.SetInput(m_LastHessian->GetOutput());
  }

  /** Does nothing for a result that was not asked for. */
  template <typename TImage>
  static void
  Deliver(itkcl::Queue & queue, const itkcl::DeviceImage & result, TImage & image)
  {
    if (result.buffer)
    {
      itkcl::AllocateUntouched(image);
      itkcl::AdviseHugePages(itkcl::ComponentViewOf(image));
      itkcl::DownloadImage(queue, result, itkcl::ComponentViewOf(image));
    }
  }

  typename Superclass::HessianFilterType::Pointer m_LastHessian;
};
} // namespace itk

#endif
