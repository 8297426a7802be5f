#ifndef itkcl_test_GraphNodes_h
#define itkcl_test_GraphNodes_h

#include "Random.h"
#include "TestCatalog.h"
#include "itkAddImageFilter.h"
#include "itkBinaryThresholdImageFilter.h"
#include "itkBoxMeanImageFilter.h"
#include "itkClampImageFilter.h"
#include "itkGradientMagnitudeImageFilter.h"
#include "itkIntensityWindowingImageFilter.h"
#include "itkMeanImageFilter.h"
#include "itkResampleImageFilter.h"
#include "itkShiftScaleImageFilter.h"
#include "itkSubtractImageFilter.h"
#include "itkThresholdImageFilter.h"
#include "itkTranslationTransform.h"
#include "itkDiscreteGaussianImageFilter.h"
#include "itkFlatStructuringElement.h"
#include "itkGrayscaleDilateImageFilter.h"
#include "itkGrayscaleFillholeImageFilter.h"
#include "itkHMaximaImageFilter.h"
#include "itkMaximumImageFilter.h"
#include "itkMedianImageFilter.h"
#include "itkOtsuThresholdImageFilter.h"
#include "itkWhiteTopHatImageFilter.h"

namespace itkcl::test
{
/** A filter from images of one type to another such, with seeded parameters. */
template <typename TImage>
struct NodeKind
{
  using Filter = itk::ImageToImageFilter<TImage, TImage>;

  const Catalog::Entry *                  entry;
  unsigned int                            inputCount;
  std::function<void(Filter &, Random &)> configure;

  /** ITK's dilation leaves its output unwritten when it runs again after a release, since its inner filter does not. */
  bool
  IsUnsoundInItk() const
  {
    return entry->filter == "GrayscaleDilate";
  }
};

/** Their results are integers, which must be identical however long the graph. */
template <typename TImage>
std::vector<NodeKind<TImage>>
ListNodeKinds()
{
  using Flat = itk::FlatStructuringElement<TImage::ImageDimension>;
  std::vector<NodeKind<TImage>> kinds;
  const auto                    add = [&](auto * type, unsigned int inputCount, auto configure) {
    using Filter = std::remove_pointer_t<decltype(type)>;
    if (const Catalog::Entry * const entry = Catalog::FindListed(typeid(Filter).name()))
    {
      kinds.push_back({ entry, inputCount, [configure](auto & filter, Random & random) {
                         configure(static_cast<Filter &>(filter), random);
                       } });
    }
  };
  const auto nothing = [](auto &, Random &) {};
  const auto radius = [](auto & filter, Random & random) { filter.SetRadius(random.Integer(0, 1)); };
  const auto ball = [](auto & filter, Random & random) {
    filter.SetKernel(Flat::Ball(Flat::RadiusType::Filled(random.Integer(1, 2))));
    filter.SetAlgorithm(itk::MathematicalMorphologyEnums::Algorithm::BASIC);
  };
#define KIND(name, ...) static_cast<itk::name##ImageFilter<__VA_ARGS__> *>(nullptr)
  add(KIND(BinaryThreshold, TImage, TImage), 1, [](auto & filter, Random & random) {
    filter.SetLowerThreshold(random.Integer(0, 200));
    filter.SetInsideValue(random.Integer(1, 200));
  });
  add(KIND(DiscreteGaussian, TImage, TImage), 1, [](auto & filter, Random & random) {
    filter.SetUseImageSpacing(false);
    filter.SetVariance(random.Real(0.2, 2));
  });
  add(KIND(GrayscaleDilate, TImage, TImage, Flat), 1, ball);
  add(KIND(GrayscaleFillhole, TImage, TImage), 1, nothing);
  add(
    KIND(HMaxima, TImage, TImage), 1, [](auto & filter, Random & random) { filter.SetHeight(random.Integer(1, 40)); });
  add(KIND(Maximum, TImage, TImage, TImage), 2, nothing);
  add(KIND(Median, TImage, TImage), 1, radius);
  add(KIND(OtsuThreshold, TImage, TImage, TImage), 1, [](auto & filter, Random &) { filter.SetInsideValue(100); });
  add(KIND(WhiteTopHat, TImage, TImage, Flat), 1, [=](auto & filter, Random & random) {
    ball(filter, random);
    filter.ForceAlgorithmOn(); // ITK's ANCHOR has another result for part of an image.
  });
  add(KIND(Add, TImage, TImage, TImage), 2, nothing);
  add(KIND(Subtract, TImage, TImage, TImage), 2, nothing);
  add(KIND(BoxMean, TImage, TImage), 1, radius);
  add(KIND(Mean, TImage, TImage), 1, radius);
  add(KIND(Clamp, TImage, TImage), 1, [](auto & filter, Random & random) {
    filter.SetBounds(random.Integer(0, 100), random.Integer(100, 255));
  });
  add(KIND(GradientMagnitude, TImage, TImage), 1, [](auto & filter, Random & random) {
    filter.SetUseImageSpacing(random.Flip());
  });
  add(KIND(IntensityWindowing, TImage, TImage), 1, [](auto & filter, Random & random) {
    filter.SetWindowLevel(random.Integer(2, 100), random.Integer(50, 200));
  });
  add(KIND(Resample, TImage, TImage), 1, [](auto & filter, Random & random) {
    const auto shift = itk::TranslationTransform<double, TImage::ImageDimension>::New();
    shift->SetOffset(itk::MakeFilled<itk::Vector<double, TImage::ImageDimension>>(0.25 * random.Integer(-9, 9)));
    filter.SetTransform(shift);
    filter.SetReferenceImage(filter.GetInput());
    filter.UseReferenceImageOn();
  });
  add(KIND(ShiftScale, TImage, TImage), 1, [](auto & filter, Random & random) {
    filter.SetShift(random.Real(-50, 50));
    filter.SetScale(random.Real(0.5, 2));
  });
  add(
    KIND(Threshold, TImage), 1, [](auto & filter, Random & random) { filter.ThresholdBelow(random.Integer(0, 150)); });
#undef KIND
  return kinds;
}
} // namespace itkcl::test

#endif
