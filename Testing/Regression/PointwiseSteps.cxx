#include "StepsForTypes.h"

#include "itkBinaryThresholdImageFilter.h"
#include "itkMultiplyImageFilter.h"
#include "itkRescaleIntensityImageFilter.h"
#include "itkShiftScaleImageFilter.h"

namespace itkcl::test
{
namespace
{
[[maybe_unused]] const bool binaryThreshold = RegisterStep("BinaryThreshold", [](const auto * input, Step & step) {
  using Image = Pointee<decltype(input)>;
  const auto filter = NewDeviceFilter<itk::BinaryThresholdImageFilter<Image, MaskFor<Image>>>();
  TAKE(LowerThreshold);
  TAKE(UpperThreshold);
  return step.Run(filter, input);
});

[[maybe_unused]] const bool multiply = RegisterStepFor<Shorts3D>("Multiply", [](const Shorts3D * input, Step & step) {
  const auto filter = NewDeviceFilter<itk::MultiplyImageFilter<Shorts3D>>();
  TAKE(Constant2);
  return step.Run(filter, input);
});

[[maybe_unused]] const bool rescale =
  RegisterStepFor<Shorts3D>("RescaleIntensity", [](const Shorts3D * input, Step & step) {
    const auto filter = NewDeviceFilter<itk::RescaleIntensityImageFilter<Shorts3D>>();
    TAKE(OutputMinimum);
    TAKE(OutputMaximum);
    return step.Run(filter, input);
  });

[[maybe_unused]] const bool shiftScale =
  RegisterStepFor<Shorts3D>("ShiftScale", [](const Shorts3D * input, Step & step) {
    const auto filter = NewDeviceFilter<itk::ShiftScaleImageFilter<Shorts3D, Shorts3D>>();
    TAKE(Shift);
    TAKE(Scale);
    return step.Run(filter, input);
  });
} // namespace
} // namespace itkcl::test
