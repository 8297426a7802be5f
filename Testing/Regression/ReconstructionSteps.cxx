#include "Steps.h"

#include "itkClosingByReconstructionImageFilter.h"
#include "itkFlatStructuringElement.h"
#include "itkGrayscaleFillholeImageFilter.h"
#include "itkHMaximaImageFilter.h"
#include "itkHMinimaImageFilter.h"
#include "itkOpeningByReconstructionImageFilter.h"

namespace itkcl::test
{
namespace
{
template <template <typename, typename> typename TFilter>
bool
RegisterWithHeight(const std::string & name)
{
  return RegisterStep(name, [](const auto * input, Step & step) {
    using Image = Pointee<decltype(input)>;
    const auto filter = NewDeviceFilter<TFilter<Image, Image>>();
    TAKE(Height);
    TAKE(FullyConnected);
    return step.Run(filter, input);
  });
}

template <template <typename, typename, typename> typename TFilter>
bool
RegisterWithBall(const std::string & name)
{
  return RegisterStep(name, [](const auto * input, Step & step) {
    using Image = Pointee<decltype(input)>;
    using Kernel = itk::FlatStructuringElement<Image::ImageDimension>;
    const auto filter = NewDeviceFilter<TFilter<Image, Image, Kernel>>();
    step.Take("BallRadius", [&](double radius) { filter->SetKernel(Kernel::Ball(Image::SizeType::Filled(radius))); });
    TAKE(PreserveIntensities);
    TAKE(FullyConnected);
    return step.Run(filter, input);
  });
}

[[maybe_unused]] const std::array registered{
  RegisterWithHeight<itk::HMaximaImageFilter>("HMaxima"),
  RegisterWithHeight<itk::HMinimaImageFilter>("HMinima"),
  RegisterWithBall<itk::OpeningByReconstructionImageFilter>("OpeningByReconstruction"),
  RegisterWithBall<itk::ClosingByReconstructionImageFilter>("ClosingByReconstruction"),
  RegisterStep("GrayscaleFillhole",
               [](const auto * input, Step & step) {
                 using Image = Pointee<decltype(input)>;
                 const auto filter = NewDeviceFilter<itk::GrayscaleFillholeImageFilter<Image, Image>>();
                 TAKE(FullyConnected);
                 return step.Run(filter, input);
               })
};
} // namespace
} // namespace itkcl::test
