#include "Steps.h"

#include "itkBinaryDilateImageFilter.h"
#include "itkBinaryErodeImageFilter.h"
#include "itkBinaryMorphologicalClosingImageFilter.h"
#include "itkBinaryMorphologicalOpeningImageFilter.h"
#include "itkBlackTopHatImageFilter.h"
#include "itkFlatStructuringElement.h"
#include "itkGrayscaleDilateImageFilter.h"
#include "itkGrayscaleErodeImageFilter.h"
#include "itkGrayscaleMorphologicalClosingImageFilter.h"
#include "itkGrayscaleMorphologicalOpeningImageFilter.h"
#include "itkMorphologicalGradientImageFilter.h"
#include "itkWhiteTopHatImageFilter.h"

namespace itkcl::test
{
namespace
{
/** Registers a filter with Kernel=ball or Kernel=box, and a Radius. `configure(filter, step)` takes the rest. */
template <template <typename...> typename TFilter, bool VNarrowsWords = false, typename TConfigure>
bool
RegisterMorphology(const std::string & name, const TConfigure & configure)
{
  return RegisterStep(name, [configure](const auto * input, Step & step) {
    using Image = Pointee<decltype(input)>;
    using Output = std::conditional_t<VNarrowsWords && std::is_same_v<Image, Words2D>, Bytes2D, Image>;
    using Kernel = itk::FlatStructuringElement<Image::ImageDimension>;
    const auto filter = NewDeviceFilter<TFilter<Image, Output, Kernel>>();
    const auto shape = step.parameters.extract("Kernel");
    if (!shape || (shape.mapped() != "ball" && shape.mapped() != "box"))
    {
      throw std::invalid_argument(step.filter + " needs Kernel=ball or Kernel=box");
    }
    step.Take("Radius", [&](double value) {
      const auto radius = Kernel::RadiusType::Filled(value);
      filter->SetKernel(shape.mapped() == "ball" ? Kernel::Ball(radius) : Kernel::Box(radius));
    });
    configure(filter, step);
    return step.Run(filter, input);
  });
}

const auto takeNothing = [](const auto &, Step &) {};
const auto takeSafeBorder = [](const auto & filter, Step & step) { TAKE(SafeBorder); };
const auto takeValues = [](const auto & filter, Step & step) {
  TAKE(ForegroundValue);
  TAKE(BackgroundValue);
};
const auto takeValuesAndBoundary = [](const auto & filter, Step & step) {
  takeValues(filter, step);
  TAKE(BoundaryToForeground);
};
const auto takeForegroundAndSafeBorder = [](const auto & filter, Step & step) {
  TAKE(ForegroundValue);
  TAKE(SafeBorder);
};

[[maybe_unused]] const std::array registered{
  RegisterMorphology<itk::BinaryDilateImageFilter>("BinaryDilate", takeValuesAndBoundary),
  RegisterMorphology<itk::BinaryErodeImageFilter>("BinaryErode", takeValuesAndBoundary),
  RegisterMorphology<itk::BinaryMorphologicalOpeningImageFilter, true>("BinaryMorphologicalOpening", takeValues),
  RegisterMorphology<itk::BinaryMorphologicalClosingImageFilter, true>("BinaryMorphologicalClosing",
                                                                       takeForegroundAndSafeBorder),
  RegisterMorphology<itk::GrayscaleDilateImageFilter>("GrayscaleDilate", takeNothing),
  RegisterMorphology<itk::GrayscaleErodeImageFilter>("GrayscaleErode", takeNothing),
  RegisterMorphology<itk::GrayscaleMorphologicalOpeningImageFilter>("GrayscaleMorphologicalOpening", takeSafeBorder),
  RegisterMorphology<itk::GrayscaleMorphologicalClosingImageFilter>("GrayscaleMorphologicalClosing", takeSafeBorder),
  RegisterMorphology<itk::WhiteTopHatImageFilter>("WhiteTopHat", takeSafeBorder),
  RegisterMorphology<itk::BlackTopHatImageFilter>("BlackTopHat", takeSafeBorder),
  RegisterMorphology<itk::MorphologicalGradientImageFilter>("MorphologicalGradient", takeNothing)
};
} // namespace
} // namespace itkcl::test
