#include "Steps.h"

#include "itkDemonsRegistrationFilter.h"

namespace itkcl::test
{
namespace
{
/** Registers an image to itself, moved along x by `Shift`, and returns the field's x component. */
AnyImage
RegisterToShifted(const Floats2D * fixed, Step & step)
{
  using Field = itk::Image<itk::Vector<double, 2>, 2>;
  const auto filter = NewDeviceFilter<itk::DemonsRegistrationFilter<Floats2D, Floats2D, Field>>();
  const auto moving = Floats2D::New();
  moving->Graft(fixed);
  step.Take("Shift", [&](double shift) { moving->SetOrigin(fixed->GetOrigin() + itk::MakeVector(shift, 0.0)); });
  TAKE(NumberOfIterations);
  TAKE(StandardDeviations);
  filter->SetFixedImage(fixed);
  filter->SetMovingImage(moving);
  filter->Update();

  auto output = Floats2D::New();
  output->CopyInformation(fixed);
  output->SetRegions(fixed->GetBufferedRegion());
  output->Allocate();
  const auto * const vectors = filter->GetOutput()->GetBufferPointer();
  std::transform(vectors, vectors + output->GetPixelContainer()->Size(), output->GetBufferPointer(), [](auto vector) {
    return static_cast<float>(vector[0]);
  });
  return output;
}

[[maybe_unused]] const bool demons = RegisterStep("Demons", [](const auto * input, Step & step) -> AnyImage {
  if constexpr (std::is_same_v<Pointee<decltype(input)>, Floats2D>)
  {
    return RegisterToShifted(input, step);
  }
  throw std::invalid_argument("Demons takes a 2D image of floats");
});
} // namespace
} // namespace itkcl::test
