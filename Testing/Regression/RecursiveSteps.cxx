#include "StepsForTypes.h"

#include "itkHessianRecursiveGaussianImageFilter.h"
#include "itkHessianToObjectnessMeasureImageFilter.h"
#include "itkSmoothingRecursiveGaussianImageFilter.h"

namespace itkcl::test
{
namespace
{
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

[[maybe_unused]] const std::array registered{ RegisterStepFor<Floats2D>("RecursiveGaussian", ApplyGaussian),
                                              RegisterStepFor<Floats2D>("SmoothingRecursiveGaussian", ApplySmoothing),
                                              RegisterStepFor<Floats2D>("Objectness", ApplyObjectness) };
} // namespace
} // namespace itkcl::test
