#include "Steps.h"

#include "TestCatalog.h"
#include "itkBinaryThresholdImageFilter.h"
#include "itkDiscreteGaussianImageFilter.h"
#include "itkMedianImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkRescaleIntensityImageFilter.h"

/** Passes the step's parameter of this name, if it has one, to the filter's setter of this name. */
#define TAKE(name) Take(step, #name, [&](double value) { filter->Set##name(value); })

namespace itkcl::test
{
namespace
{
void
Take(Step & step, const std::string & name, const std::function<void(double)> & set)
{
  if (const auto node = step.parameters.extract(name))
  {
    set(std::stod(node.mapped()));
  }
}

template <typename TFilter>
AnyImage
Run(const itk::SmartPointer<TFilter> & filter, const typename TFilter::InputImageType * input, const Step & step)
{
  if (!step.parameters.empty())
  {
    throw std::invalid_argument(step.filter + " has no parameter " + step.parameters.begin()->first);
  }
  filter->SetInput(input);
  filter->Update();
  return itk::SmartPointer(filter->GetOutput());
}

template <typename TImage>
AnyImage
ApplyTo(const TImage * input, Step & step)
{
  using Mask = MaskFor<TImage>;
  if (step.filter == "BinaryThreshold")
  {
    const auto filter = NewDeviceFilter<itk::BinaryThresholdImageFilter<TImage, Mask>>();
    TAKE(LowerThreshold);
    TAKE(UpperThreshold);
    return Run(filter, input, step);
  }
  if (step.filter == "DiscreteGaussian")
  {
    const auto filter = NewDeviceFilter<itk::DiscreteGaussianImageFilter<TImage>>();
    TAKE(Variance);
    TAKE(MaximumKernelWidth);
    TAKE(MaximumError);
    return Run(filter, input, step);
  }
  if (step.filter == "Median")
  {
    const auto filter = NewDeviceFilter<itk::MedianImageFilter<TImage, TImage>>();
    TAKE(Radius);
    return Run(filter, input, step);
  }
  if (step.filter == "OtsuThreshold")
  {
    const auto filter = NewDeviceFilter<itk::OtsuThresholdImageFilter<TImage, Mask>>();
    TAKE(InsideValue);
    TAKE(OutsideValue);
    TAKE(NumberOfHistogramBins);
    TAKE(AutoMinimumMaximum);
    TAKE(ReturnBinMidpoint);
    AnyImage output = Run(filter, input, step);
    std::cout << "Threshold " << +filter->GetThreshold() << '\n';
    return output;
  }
  if (step.filter == "RescaleToBytes")
  {
    return Run(itk::RescaleIntensityImageFilter<TImage, Mask>::New(), input, step);
  }
  throw std::invalid_argument("there is no step " + step.filter);
}
} // namespace

AnyImage
ApplyStep(const AnyImage & input, Step step)
{
  return std::visit([&](const auto & image) { return ApplyTo(image.get(), step); }, input);
}
} // namespace itkcl::test
