#include "Steps.h"

#include "itkCLCannyEdgeDetectionBase.h"
#include "itkCurvatureAnisotropicDiffusionImageFilter.h"
#include "itkCurvatureFlowImageFilter.h"
#include "itkGradientAnisotropicDiffusionImageFilter.h"

namespace itkcl::test
{
namespace
{
/** Registers TFilter from an image of reals to its like. `configure(filter, step)` takes the parameters. */
template <template <typename, typename> typename TFilter, typename TConfigure>
bool
RegisterForReals(const std::string & name, const TConfigure & configure)
{
  return RegisterStep(name, [configure](const auto * input, Step & step) -> AnyImage {
    using Image = Pointee<decltype(input)>;
    if constexpr (std::is_floating_point_v<typename Image::PixelType>)
    {
      const auto filter = NewDeviceFilter<TFilter<Image, Image>>();
      configure(filter, step);
      return step.Run(filter, input);
    }
    throw std::invalid_argument(step.filter + " takes an image of reals");
  });
}

constexpr auto takeSteps = [](const auto & filter, Step & step) {
  TAKE(NumberOfIterations);
  TAKE(TimeStep);
};

constexpr auto takeDiffusion = [](const auto & filter, Step & step) {
  takeSteps(filter, step);
  TAKE(ConductanceParameter);
};

constexpr auto takeCanny = [](const auto & filter, Step & step) {
  TAKE(Variance);
  TAKE(MaximumError);
  TAKE(LowerThreshold);
  TAKE(UpperThreshold);
};

[[maybe_unused]] const bool filters =
  RegisterForReals<itk::GradientAnisotropicDiffusionImageFilter>("GradientAnisotropicDiffusion", takeDiffusion) &&
  RegisterForReals<itk::CurvatureAnisotropicDiffusionImageFilter>("CurvatureAnisotropicDiffusion", takeDiffusion) &&
  RegisterForReals<itk::CurvatureFlowImageFilter>("CurvatureFlow", takeSteps) &&
  RegisterForReals<itk::CLCannyEdgeDetectionBase>("CannyEdgeDetection", takeCanny);

[[maybe_unused]] const bool bytesToDoubles = RegisterStep("BytesToDoubles", [](const auto * input, Step &) -> AnyImage {
  const auto & bytes = dynamic_cast<const Bytes2D &>(static_cast<const itk::DataObject &>(*input));
  const auto   output = Doubles2D::New();
  output->CopyInformation(&bytes);
  output->SetRegions(bytes.GetBufferedRegion());
  output->Allocate();
  std::copy_n(bytes.GetBufferPointer(), bytes.GetBufferedRegion().GetNumberOfPixels(), output->GetBufferPointer());
  return output;
});
} // namespace
} // namespace itkcl::test
