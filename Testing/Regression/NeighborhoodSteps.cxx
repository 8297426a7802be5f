#include "Steps.h"

#include "itkBilateralImageFilter.h"
#include "itkBinaryMedianImageFilter.h"
#include "itkBoxMeanImageFilter.h"
#include "itkGradientMagnitudeImageFilter.h"
#include "itkMeanImageFilter.h"
#include "itkVotingBinaryHoleFillingImageFilter.h"

namespace itkcl::test
{
namespace
{
/** Registers a filter for the image types that its cases use. `configure(filter, step)` takes the parameters. */
template <template <typename, typename> typename TFilter, typename... TImages, typename TConfigure>
bool
RegisterFor(const std::string & name, const TConfigure & configure)
{
  return RegisterStep(name, [configure](const auto * input, Step & step) -> AnyImage {
    using Image = Pointee<decltype(input)>;
    if constexpr ((std::is_same_v<Image, TImages> || ...))
    {
      const auto filter = NewDeviceFilter<TFilter<Image, Image>>();
      configure(filter, step);
      return step.Run(filter, input);
    }
    throw std::invalid_argument(step.filter + " has no step for this type of image");
  });
}

const auto takeRadius = [](const auto & filter, Step & step) { TAKE(Radius); };

const auto takeBallot = [](const auto & filter, Step & step) {
  step.Take("Radius", [&](double value) { filter->SetRadius(Bytes2D::SizeType::Filled(value)); });
  TAKE(ForegroundValue);
  TAKE(BackgroundValue);
};

[[maybe_unused]] const std::array registered{
  RegisterFor<itk::MeanImageFilter, Bytes2D, Shorts3D>("Mean", takeRadius),
  RegisterFor<itk::BoxMeanImageFilter, Bytes2D>("BoxMean", takeRadius),
  RegisterFor<itk::BinaryMedianImageFilter, Bytes2D>("BinaryMedian", takeBallot),
  RegisterFor<itk::VotingBinaryHoleFillingImageFilter, Bytes2D>("VotingBinaryHoleFilling",
                                                                [](const auto & filter, Step & step) {
                                                                  takeBallot(filter, step);
                                                                  TAKE(MajorityThreshold);
                                                                }),
  RegisterFor<itk::BilateralImageFilter, Bytes2D>("Bilateral",
                                                  [](const auto & filter, Step & step) {
                                                    TAKE(DomainSigma);
                                                    TAKE(DomainMu);
                                                    TAKE(RangeSigma);
                                                  }),
  RegisterFor<itk::GradientMagnitudeImageFilter, Floats2D, Shorts3D>(
    "GradientMagnitude",
    [](const auto & filter, Step & step) { TAKE(UseImageSpacing); })
};
} // namespace
} // namespace itkcl::test
