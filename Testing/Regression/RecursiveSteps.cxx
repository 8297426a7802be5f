#include "Steps.h"

#include "itkHessianRecursiveGaussianImageFilter.h"
#include "itkHessianToObjectnessMeasureImageFilter.h"
#include "itkSmoothingRecursiveGaussianImageFilter.h"

namespace itkcl::test
{
namespace
{
/** ITK's cases are all on floats in 2D. */
bool
RegisterForFloats(const std::string & filter, AnyImage (*apply)(const Floats2D *, Step &))
{
  GetSteps()[filter] = [apply](const AnyImage & input, Step & step) {
    return apply(std::get<Floats2D::Pointer>(input), step);
  };
  return true;
}

AnyImage
ApplyGaussian(const Floats2D * input, Step & step)
{
  const auto filter = NewDeviceFilter<itk::RecursiveGaussianImageFilter<Floats2D>>();
  TAKE(Sigma);
  TAKE(Direction);
  return step.Run(filter, input);
}

AnyImage
ApplySmoothing(const Floats2D * input, Step & step)
{
  const auto filter = NewDeviceFilter<itk::SmoothingRecursiveGaussianImageFilter<Floats2D>>();
  TAKE(Sigma);
  TAKE(NormalizeAcrossScale);
  return step.Run(filter, input);
}

AnyImage
ApplyObjectness(const Floats2D * input, Step & step)
{
  using Hessian = itk::HessianRecursiveGaussianImageFilter<Floats2D>;
  const auto hessian = NewDeviceFilter<Hessian>();
  hessian->SetInput(input);
  step.Take("Sigma", [&](double sigma) { hessian->SetSigma(sigma); });

  const auto filter = NewDeviceFilter<itk::HessianToObjectnessMeasureImageFilter<Hessian::OutputImageType, Floats2D>>();
  TAKE(Gamma);
  TAKE(ScaleObjectnessMeasure);
  TAKE(BrightObject);
  return step.Run(filter, hessian->GetOutput());
}

[[maybe_unused]] const std::array registered{ RegisterForFloats("RecursiveGaussian", ApplyGaussian),
                                              RegisterForFloats("SmoothingRecursiveGaussian", ApplySmoothing),
                                              RegisterForFloats("Objectness", ApplyObjectness) };
} // namespace
} // namespace itkcl::test
