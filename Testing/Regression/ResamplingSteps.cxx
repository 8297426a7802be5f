#include "Steps.h"

#include "itkNearestNeighborInterpolateImageFunction.h"
#include "itkResampleImageFilter.h"
#include "itkSimilarity2DTransform.h"

namespace itkcl::test
{
namespace
{
/** Of bytes in two dimensions, through a similarity about the image's centre, on its grid or on a square one. */
AnyImage
Resample(const AnyImage & image, Step & step)
{
  const Bytes2D * const input = std::get<Bytes2D::Pointer>(image);
  const auto            filter = NewDeviceFilter<itk::ResampleImageFilter<Bytes2D, Bytes2D>>();
  filter->SetOutputParametersFromImage(input);
  TAKE(DefaultPixelValue);
  step.Take("Size", [&](double size) { filter->SetSize(itk::Size<2>::Filled(size)); });
  step.Take("Nearest",
            [&](double) { filter->SetInterpolator(itk::NearestNeighborInterpolateImageFunction<Bytes2D>::New()); });

  const auto takePair = [&](const std::string & name, auto pair) {
    step.Take(name + "X", [&](double x) { pair[0] = x; });
    step.Take(name + "Y", [&](double y) { pair[1] = y; });
    return pair;
  };
  filter->SetOutputOrigin(takePair("Origin", input->GetOrigin()));

  const auto         transform = itk::Similarity2DTransform<double>::New();
  const itk::Size<2> size = input->GetLargestPossibleRegion().GetSize();
  transform->SetCenter(itk::MakePoint(size[0] / 2.0, size[1] / 2.0));
  transform->SetTranslation(takePair("Translation", transform->GetTranslation()));
  step.Take("Scale", [&](double scale) { transform->SetScale(scale); });
  step.Take("Degrees", [&](double degrees) { transform->SetAngleInDegrees(degrees); });
  filter->SetTransform(transform);
  return step.Run(filter, input);
}

[[maybe_unused]] const bool resample = GetSteps().emplace("Resample", Resample).second;
} // namespace
} // namespace itkcl::test
