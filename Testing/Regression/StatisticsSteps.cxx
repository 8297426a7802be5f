#include "StepsForTypes.h"

#include "itkHuangThresholdImageFilter.h"
#include "itkIntermodesThresholdImageFilter.h"
#include "itkIsoDataThresholdImageFilter.h"
#include "itkKittlerIllingworthThresholdImageFilter.h"
#include "itkLiThresholdImageFilter.h"
#include "itkMaximumEntropyThresholdImageFilter.h"
#include "itkMaximumProjectionImageFilter.h"
#include "itkMomentsThresholdImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkRenyiEntropyThresholdImageFilter.h"
#include "itkShanbhagThresholdImageFilter.h"
#include "itkTriangleThresholdImageFilter.h"
#include "itkYenThresholdImageFilter.h"

namespace itkcl::test
{
namespace
{
template <typename TImage>
using HistogramThreshold = itk::HistogramThresholdImageFilter<TImage, MaskFor<TImage>>;

template <typename TImage>
AnyImage
ApplyThreshold(const TImage * input, Step & step, const itk::SmartPointer<HistogramThreshold<TImage>> & base)
{
  if (auto * const filter = dynamic_cast<itk::OtsuThresholdImageFilter<TImage, MaskFor<TImage>> *>(base.get()))
  {
    TAKE(ReturnBinMidpoint);
  }
  if (auto * const filter = dynamic_cast<itk::IntermodesThresholdImageFilter<TImage, MaskFor<TImage>> *>(base.get()))
  {
    TAKE(MaximumSmoothingIterations);
    TAKE(UseInterMode);
  }
  const auto & filter = base;
  TAKE(InsideValue);
  TAKE(OutsideValue);
  TAKE(NumberOfHistogramBins);
  TAKE(AutoMinimumMaximum);
  AnyImage output = step.Run(filter, input);
  std::cout << "Threshold " << +filter->GetThreshold() << '\n';
  return output;
}

template <template <typename, typename, typename> typename TFilter>
bool
RegisterThreshold(const std::string & method)
{
  return RegisterStepFor<Bytes2D, Bytes3D, Shorts2D, Shorts3D>(
    method + "Threshold", [](const auto * input, Step & step) {
      using Image = Pointee<decltype(input)>;
      return ApplyThreshold<Image>(input, step, NewDeviceFilter<TFilter<Image, MaskFor<Image>, MaskFor<Image>>>());
    });
}

[[maybe_unused]] const std::array thresholds{
  RegisterThreshold<itk::HuangThresholdImageFilter>("Huang"),
  RegisterThreshold<itk::IntermodesThresholdImageFilter>("Intermodes"),
  RegisterThreshold<itk::IsoDataThresholdImageFilter>("IsoData"),
  RegisterThreshold<itk::KittlerIllingworthThresholdImageFilter>("KittlerIllingworth"),
  RegisterThreshold<itk::LiThresholdImageFilter>("Li"),
  RegisterThreshold<itk::MaximumEntropyThresholdImageFilter>("MaximumEntropy"),
  RegisterThreshold<itk::MomentsThresholdImageFilter>("Moments"),
  RegisterThreshold<itk::OtsuThresholdImageFilter>("Otsu"),
  RegisterThreshold<itk::RenyiEntropyThresholdImageFilter>("RenyiEntropy"),
  RegisterThreshold<itk::ShanbhagThresholdImageFilter>("Shanbhag"),
  RegisterThreshold<itk::TriangleThresholdImageFilter>("Triangle"),
  RegisterThreshold<itk::YenThresholdImageFilter>("Yen")
};

[[maybe_unused]] const bool maximumProjection =
  RegisterStepFor<Shorts3D>("MaximumProjection", [](const Shorts3D * input, Step & step) {
    const auto filter = NewDeviceFilter<itk::MaximumProjectionImageFilter<Shorts3D, Shorts2D>>();
    TAKE(ProjectionDimension);
    return step.Run(filter, input);
  });
} // namespace
} // namespace itkcl::test
