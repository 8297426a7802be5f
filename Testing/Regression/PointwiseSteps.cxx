#include "Steps.h"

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

/** For a step that takes only volumes of int16. `apply` gets the image and the step. */
bool
RegisterForVolumes(const std::string & name, AnyImage (*apply)(const Shorts3D *, Step &))
{
  GetSteps()[name] = [apply](const AnyImage & input, Step & step) {
    return apply(std::get<Shorts3D::Pointer>(input), step);
  };
  return true;
}

[[maybe_unused]] const bool multiply = RegisterForVolumes("Multiply", [](const Shorts3D * input, Step & step) {
  const auto filter = NewDeviceFilter<itk::MultiplyImageFilter<Shorts3D>>();
  TAKE(Constant2);
  return step.Run(filter, input);
});

[[maybe_unused]] const bool rescale = RegisterForVolumes("RescaleIntensity", [](const Shorts3D * input, Step & step) {
  const auto filter = NewDeviceFilter<itk::RescaleIntensityImageFilter<Shorts3D>>();
  TAKE(OutputMinimum);
  TAKE(OutputMaximum);
  return step.Run(filter, input);
});

[[maybe_unused]] const bool shiftScale = RegisterForVolumes("ShiftScale", [](const Shorts3D * input, Step & step) {
  const auto filter = NewDeviceFilter<itk::ShiftScaleImageFilter<Shorts3D, Shorts3D>>();
  TAKE(Shift);
  TAKE(Scale);
  return step.Run(filter, input);
});
} // namespace
} // namespace itkcl::test
