#include "Parity.h"

#include "itkAffineTransform.h"
#include "itkBSplineDeformableTransform.h"
#include "itkBSplineTransform.h"
#include "itkCompositeTransform.h"
#include "itkDisplacementFieldTransform.h"
#include "itkEuler3DTransform.h"
#include "itkNearestNeighborExtrapolateImageFunction.h"
#include "itkResampleImageFilter.h"
#include "itkScaleTransform.h"
#include "itkSimilarity2DTransform.h"
#include "itkTranslationTransform.h"
#include "itkVectorImage.h"
#include "itkWarpImageFilter.h"
#include "itkWarpVectorImageFilter.h"
#include "itkcl/InterpolatorView.h"
#include "itkcl/Settings.h"

namespace itkcl::test
{
namespace
{
template <typename TImage, typename T = double, typename TOutput = TImage>
using Resample = itk::ResampleImageFilter<TImage, TOutput, T, T>;

template <typename T, unsigned int D>
using Vectors = itk::Image<itk::Vector<T, D>, D>;

template <unsigned int D, typename T = double>
using Transform = typename itk::Transform<T, D, D>::Pointer;

template <unsigned int D, typename T = double>
using MakeTransform = Transform<D, T> (*)(const itk::ImageBase<D> &, Random &);

template <typename TImage, typename T = double>
using Function = typename itk::InterpolateImageFunction<TImage, T>::Pointer;

template <unsigned int D>
itk::Point<double, D>
CentreOf(const itk::ImageBase<D> & image)
{
  itk::ContinuousIndex<double, D> centre;
  for (unsigned int axis = 0; axis < D; ++axis)
  {
    centre[axis] =
      image.GetLargestPossibleRegion().GetIndex(axis) + 0.5 * image.GetLargestPossibleRegion().GetSize(axis);
  }
  return image.template TransformContinuousIndexToPhysicalPoint<double>(centre);
}

/** Half a pixel or a whole one along each axis, up to rounding, so that every pixel is at a tie. */
template <unsigned int D, typename T = double>
Transform<D, T>
Shift(const itk::ImageBase<D> & image, Random & random)
{
  itk::Vector<double, D> pixels;
  for (unsigned int axis = 0; axis < D; ++axis)
  {
    pixels[axis] = image.GetSpacing()[axis] * random.Pick<double>({ -0.5, 0.5, 0.5, 0, 1 });
  }
  const auto shift = itk::TranslationTransform<T, D>::New();
  shift->SetOffset(image.GetDirection() * pixels);
  return shift;
}

/** In the plane of x and y, and half the time out of it too. */
template <unsigned int D, typename T = double>
Transform<D, T>
Rotation(const itk::ImageBase<D> & image, Random & random)
{
  const auto rotation = itk::AffineTransform<T, D>::New();
  rotation->SetCenter(CentreOf(image));
  rotation->Rotate(0, 1, random.Pick<double>({ 10, 30, 45, 90 }) * itk::Math::pi / 180);
  rotation->Shear(D - 1, 0, random.Flip() ? 0 : 0.1);
  rotation->Scale(random.Pick<double>({ 0.4, 1, 1, 1.7 }));
  rotation->SetTranslation(itk::MakeFilled<itk::Vector<T, D>>(0.25));
  return rotation;
}

template <unsigned int D, typename T = double>
Transform<D, T>
ShiftOrRotation(const itk::ImageBase<D> & image, Random & random)
{
  return random.Flip() ? Shift<D, T>(image, random) : Rotation<D, T>(image, random);
}

/** On the image's grid, or on a coarser one that covers only part of it. */
template <typename TField>
typename TField::Pointer
MakeField(const itk::ImageBase<TField::ImageDimension> & image, bool isAligned, Random & random)
{
  auto region = image.GetLargestPossibleRegion();
  auto origin = image.GetOrigin();
  if (!isAligned)
  {
    origin = image.template TransformIndexToPhysicalPoint<double>(region.GetIndex());
    for (unsigned int axis = 0; axis < TField::ImageDimension; ++axis)
    {
      region.SetIndex(axis, random.Integer(0, 1));
      region.SetSize(axis, region.GetSize(axis) / 3 + 1);
    }
  }
  const auto field = MakeImageIn<TField>(region, Pattern::Constant, random);
  field->SetOrigin(origin);
  field->SetSpacing(image.GetSpacing() * (isAligned ? 1 : 2.5));
  field->SetDirection(image.GetDirection());
  std::generate_n(static_cast<ElementOf<TField> *>(ComponentViewOf(*field).pixels),
                  region.GetNumberOfPixels() * TField::ImageDimension,
                  [&] { return random.Flip() ? random.Real(-3, 3) : 0.25 * random.Integer(-4, 4); });
  return field;
}

template <unsigned int D, typename T = double>
Transform<D, T>
Field(const itk::ImageBase<D> & image, Random & random)
{
  const auto transform = itk::DisplacementFieldTransform<T, D>::New();
  transform->SetDisplacementField(MakeField<Vectors<T, D>>(image, random.Flip(), random));
  return transform;
}

template <typename TSpline>
void
RandomizeCoefficients(TSpline & spline, Random & random)
{
  typename TSpline::ParametersType coefficients(spline.GetNumberOfParameters());
  std::generate(coefficients.begin(), coefficients.end(), [&] { return random.Real(-4, 4); });
  spline.SetParametersByValue(coefficients);
}

/** Its domain ends at a pixel within the image. */
template <unsigned int D, typename T = double, unsigned int VOrder = 3>
Transform<D, T>
Spline(const itk::ImageBase<D> & image, Random & random)
{
  const auto spline = itk::BSplineTransform<T, D, VOrder>::New();
  auto       extent = spline->GetTransformDomainPhysicalDimensions();
  for (unsigned int axis = 0; axis < D; ++axis)
  {
    const itk::SizeValueType pixels = image.GetLargestPossibleRegion().GetSize(axis) * 3 / 4 + 1;
    extent[axis] = image.GetSpacing()[axis] * pixels;
  }
  spline->SetTransformDomainOrigin(
    image.template TransformIndexToPhysicalPoint<double>(image.GetLargestPossibleRegion().GetIndex()));
  spline->SetTransformDomainDirection(image.GetDirection());
  spline->SetTransformDomainPhysicalDimensions(extent);
  spline->SetTransformDomainMeshSize(itk::Size<D>::Filled(random.Integer(1, 4)));
  RandomizeCoefficients(*spline, random);
  return spline;
}

template <unsigned int D, typename T, MakeTransform<D, T>... VParts>
Transform<D, T>
Composite(const itk::ImageBase<D> & image, Random & random)
{
  const auto composite = itk::CompositeTransform<T, D>::New();
  (composite->AddTransform(VParts(image, random)), ...);
  return composite;
}

/** What differs from one test to the next. */
template <typename TImage, typename T = double>
struct Setting
{
  static constexpr unsigned int D = TImage::ImageDimension;

  std::function<Function<TImage, T>()> makeInterpolator{ itk::LinearInterpolateImageFunction<TImage, T>::New };
  MakeTransform<D, T>                  makeTransform{ ShiftOrRotation<D, T> };
  ParityOptions                        options{ 6, 6000, { Pattern::Noise, Pattern::Patches }, true, {}, 0 };
  std::int64_t                         shortestAxis{ 1 };
  bool                                 startsAtZero{};
  bool                                 extrapolates{};
};

/** A third of the images have plain geometry, in which ties are exact. */
template <typename TImage, typename T>
typename TImage::Pointer
MakeInput(const Setting<TImage, T> & setting, Region region, Pattern pattern, Random & random)
{
  for (unsigned int axis = 0; axis < TImage::ImageDimension; ++axis)
  {
    region.index[axis] = setting.startsAtZero ? 0 : region.index[axis];
    region.size[axis] = std::max(region.size[axis], setting.shortestAxis);
  }
  const auto input = MakeImage<TImage>(region, pattern, random);
  if (random.Integer(0, 2) != 0)
  {
    RandomizeGeometry(*input, random);
  }
  return input;
}

template <typename TImage, typename T = double, typename TOutput = TImage>
testing::AssertionResult
Resamples(const Setting<TImage, T> & setting = {})
{
  const auto setUp =
    [&](Resample<TImage, T, TOutput> & filter, const Region & region, Pattern pattern, Random & random) {
      const auto input = MakeInput(setting, region, pattern, random);
      filter.SetInput(input);
      filter.SetInterpolator(setting.makeInterpolator());
      filter.SetTransform(setting.makeTransform(*input, random));
      if (setting.extrapolates)
      {
        filter.SetExtrapolator(itk::NearestNeighborExtrapolateImageFunction<TImage, T>::New());
      }
      if (random.Flip())
      {
        const auto pixel = MakeImage<TOutput>({ {}, { 1, 1, 1 } }, Pattern::Noise, random);
        filter.SetDefaultPixelValue(pixel->GetPixel({}));
      }

      filter.SetReferenceImage(input);
      filter.SetUseReferenceImage(random.Flip());
      // Otherwise a finer grid, which overhangs the input.
      filter.SetOutputOrigin(
        input->template TransformIndexToPhysicalPoint<double>(input->GetBufferedRegion().GetIndex()));
      filter.SetOutputDirection(input->GetDirection());
      filter.SetOutputSpacing(input->GetSpacing() * 0.75);
      filter.SetOutputStartIndex(TImage::IndexType::Filled(-2));
      filter.SetSize(input->GetBufferedRegion().GetSize() + TImage::SizeType::Filled(3));
    };
  return MatchesItkWith<Resample<TImage, T, TOutput>>(setUp, setting.options);
}

template <typename TImage, typename T = double>
Setting<TImage, T>
Through(MakeTransform<TImage::ImageDimension, T> makeTransform)
{
  Setting<TImage, T> setting;
  setting.makeTransform = makeTransform;
  return setting;
}

template <typename TFunction>
auto
With()
{
  Setting<typename TFunction::InputImageType, typename TFunction::CoordRepType> setting;
  setting.makeInterpolator = TFunction::New;
  return setting;
}

/** For the interpolators that read many pixels, and whose real results we sum in another order than ITK. */
template <typename TSetting>
TSetting
Costly(TSetting setting)
{
  setting.options.trials = 4;
  setting.options.mostPixels = 1200;
  setting.options.tolerance = 1e-6;
  return setting;
}

/** On an axis of fewer than four pixels, ITK can read beyond its coefficients. */
template <typename TImage, typename T = double, typename TCoefficient = double>
Setting<TImage, T>
WithBSpline(unsigned int order)
{
  Setting<TImage, T> setting;
  setting.makeInterpolator = [order] {
    auto spline = itk::BSplineInterpolateImageFunction<TImage, T, TCoefficient>::New();
    spline->SetSplineOrder(order);
    return spline;
  };
  setting.shortestAxis = 4;
  return Costly(setting);
}

template <typename TGaussian>
auto
WithGaussian(double sigma, double alpha)
{
  auto setting = Costly(With<TGaussian>());
  setting.makeInterpolator = [=] {
    auto gaussian = TGaussian::New();
    gaussian->SetSigma(TGaussian::ArrayType::Filled(sigma));
    gaussian->SetAlpha(alpha);
    return gaussian;
  };
  setting.startsAtZero = true;
  return setting;
}

template <typename TImage, typename T = double>
using Nearest = itk::NearestNeighborInterpolateImageFunction<TImage, T>;

template <typename TImage,
          unsigned int VRadius,
          template <unsigned int, typename, typename> typename TWindow,
          typename TBoundary = itk::ZeroFluxNeumannBoundaryCondition<TImage>,
          typename T = double>
using Sinc = itk::WindowedSincInterpolateImageFunction<TImage, VRadius, TWindow<VRadius, T, T>, TBoundary, T>;

TEST(Resample, Linear)
{
  EXPECT_TRUE(Resamples<Shorts2D>());
  EXPECT_TRUE(Resamples<Floats3D>());
  EXPECT_TRUE((Resamples<Shorts3D, double, Floats3D>()));
  EXPECT_TRUE((Resamples<Floats3D, float>()));
}

TEST(Resample, OtherPixelTypes)
{
  EXPECT_TRUE(Resamples<Bytes2D>());
  EXPECT_TRUE(Resamples<Doubles3D>());
  EXPECT_TRUE((Resamples<Vectors<double, 2>>()));
  EXPECT_TRUE((Resamples<itk::Image<std::int64_t, 2>>()));
}

TEST(Resample, PixelsWithComponents)
{
  EXPECT_TRUE((Resamples<Vectors<float, 3>, float>()));
  EXPECT_TRUE((Resamples<itk::VectorImage<short, 2>>()));
}

TEST(Resample, ExtremeAndConstantImages)
{
  Setting<Floats3D> reals;
  reals.options.patterns = { Pattern::Extremes };
  EXPECT_TRUE(Resamples(reals));
  Setting<Shorts2D> integers;
  integers.options.patterns = { Pattern::Extremes, Pattern::Constant };
  EXPECT_TRUE(Resamples(integers));
}

TEST(Resample, NearestNeighbourAtTies)
{
  auto setting = With<Nearest<Shorts3D>>();
  setting.options.trials = 16;
  EXPECT_TRUE(Resamples(setting));
  EXPECT_TRUE(Resamples(With<Nearest<Floats3D, float>>()));
}

TEST(Resample, Extrapolates)
{
  Setting<Shorts3D> linear;
  auto              spline = WithBSpline<Shorts2D>(3);
  linear.extrapolates = spline.extrapolates = true;
  EXPECT_TRUE(Resamples(linear));
  EXPECT_TRUE(Resamples(spline));
}

TEST(Resample, BSplinesOfEachOrder)
{
  for (const unsigned int order : { 0, 1, 2, 4, 5 })
  {
    EXPECT_TRUE(Resamples(WithBSpline<Shorts2D>(order))) << "order " << order;
  }
  EXPECT_TRUE(Resamples(WithBSpline<Shorts3D>(3)));
  EXPECT_TRUE(Resamples(WithBSpline<Floats3D, float, float>(2)));
}

TEST(Resample, WindowedSincs)
{
  using namespace itk::Function;
  using Zero = itk::ConstantBoundaryCondition<Shorts2D>;
  EXPECT_TRUE(Resamples(Costly(With<Sinc<Shorts2D, 5, LanczosWindowFunction>>())));
  EXPECT_TRUE(Resamples(Costly(With<Sinc<Shorts2D, 3, CosineWindowFunction, Zero>>())));
  EXPECT_TRUE(Resamples(Costly(With<Sinc<Shorts2D, 3, WelchWindowFunction, Zero>>())));
  EXPECT_TRUE(Resamples(Costly(With<Sinc<Shorts3D, 2, BlackmanWindowFunction>>())));
  EXPECT_TRUE(Resamples(
    Costly(With<Sinc<Floats3D, 3, HammingWindowFunction, itk::ConstantBoundaryCondition<Floats3D>, float>>())));
}

TEST(Resample, Gaussian)
{
  EXPECT_TRUE(Resamples(WithGaussian<itk::GaussianInterpolateImageFunction<Floats3D, float>>(0.8, 3)));
  // Wherever the image is flat, the last bits of the weights decide how the result is truncated.
  auto flat = WithGaussian<itk::GaussianInterpolateImageFunction<Shorts2D>>(0.8, 4);
  flat.options.patterns = { Pattern::Patches, Pattern::Constant, Pattern::Noise };
  flat.options.trials = 9;
  EXPECT_TRUE(Resamples(flat));
}

TEST(Resample, GaussianLabelsAtTies)
{
  for (const double alpha : { 1, 3 })
  {
    auto setting = WithGaussian<itk::LabelImageGaussianInterpolateImageFunction<Shorts3D>>(1, alpha);
    setting.options.patterns = { Pattern::Patches, Pattern::Extremes };
    setting.options.trials = 6;
    EXPECT_TRUE(Resamples(setting));
  }
}

#ifdef ITKCL_HAS_GENERIC_LABEL_INTERPOLATOR
TEST(Resample, LinearLabelsAtTies)
{
  auto setting = With<itk::LabelImageGenericInterpolateImageFunction<Shorts3D, itk::LinearInterpolateImageFunction>>();
  setting.options.patterns = { Pattern::Patches, Pattern::Extremes };
  EXPECT_TRUE(Resamples(setting));
}
#endif

TEST(Resample, OtherLinearTransforms)
{
  EXPECT_TRUE(Resamples(Through<Floats3D>([](const auto & image, Random & random) -> Transform<3> {
    const auto euler = itk::Euler3DTransform<double>::New();
    euler->SetCenter(CentreOf(image));
    euler->SetRotation(random.Real(-1, 1), random.Real(-1, 1), random.Real(-1, 1));
    return euler;
  })));
  EXPECT_TRUE(Resamples(Through<Shorts2D>([](const auto & image, Random & random) -> Transform<2> {
    const auto similarity = itk::Similarity2DTransform<double>::New();
    similarity->SetCenter(CentreOf(image));
    similarity->SetAngle(random.Real(-1, 1));
    similarity->SetScale(random.Real(0.5, 2));
    return similarity;
  })));
  EXPECT_TRUE(Resamples(Through<Shorts2D>([](const auto & image, Random & random) -> Transform<2> {
    const auto scale = itk::ScaleTransform<double, 2>::New();
    scale->SetCenter(CentreOf(image));
    scale->SetScale(itk::MakeVector(random.Real(0.5, 2), -1.0));
    return scale;
  })));
  EXPECT_TRUE(Resamples(Through<Floats3D>(Composite<3, double>)));
  EXPECT_TRUE(
    Resamples(Through<Floats3D>(Composite<3, double, Shift<3>, Composite<3, double, Rotation<3>, Rotation<3>>>)));
}

TEST(Resample, BSplineTransforms)
{
  EXPECT_TRUE(Resamples(Through<Floats3D>(Spline<3>)));
  EXPECT_TRUE(Resamples(Through<Shorts2D>(Spline<2, double, 1>)));
  EXPECT_TRUE(Resamples(Through<Shorts2D>(Spline<2, double, 2>)));
  EXPECT_TRUE(Resamples(Through<Shorts2D>([](const auto & image, Random & random) -> Transform<2> {
    const auto spline = itk::BSplineDeformableTransform<double, 2>::New();
    spline->SetGridRegion(itk::ImageRegion<2>(itk::Size<2>{ 6, 5 }));
    spline->SetGridSpacing(itk::MakeVector(8.0, 8.0));
    spline->SetGridOrigin(CentreOf(image) - itk::MakeVector(16.0, 16.0));
    RandomizeCoefficients(*spline, random);
    return spline;
  })));
}

TEST(Resample, DisplacementFields)
{
  EXPECT_TRUE(Resamples(Through<Floats3D>(Field<3>)));
  EXPECT_TRUE(Resamples(Through<Floats3D>(Composite<3, double, Rotation<3>, Field<3>, Shift<3>>)));
}

TEST(Resample, SeveralDeformations)
{
  EXPECT_TRUE(Resamples(Through<Floats3D>(Composite<3, double, Field<3>, Rotation<3>, Spline<3>, Field<3>, Shift<3>>)));
  EXPECT_TRUE(
    (Resamples(Through<Floats3D, float>(Composite<3, float, Rotation<3, float>, Field<3, float>, Spline<3, float>>))));
}

TEST(Resample, EachKindOfDevice)
{
  // Enough pixels for a work-item to pass through several slices or rows.
  const auto large = [](auto setting, const Extent & size) {
    setting.options.region = { {}, size };
    setting.options.trials = 2;
    return setting;
  };
  ForEachKindOfDevice([&] {
    EXPECT_TRUE(Resamples(large(Setting<Shorts2D>(), { 300, 401, 1 })));
    EXPECT_TRUE(Resamples(large(Through<Floats3D>(Shift<3>), { 35, 9, 70 })));
    EXPECT_TRUE(Resamples(large(WithBSpline<Floats3D>(3), { 33, 18, 35 })));
  });
  // Flat patches need ITK's order of summation, and the pixels between them do not.
  EXPECT_TRUE(Resamples(large(WithBSpline<Shorts3D>(3), { 33, 18, 35 })));
}

template <typename TFilter>
itk::SmartPointer<TFilter>
NewShifting(itk::SmartPointer<TFilter> filter, const Floats3D * input)
{
  Random random(2);
  filter->SetInput(input);
  filter->SetOutputParametersFromImage(input);
  filter->SetTransform(Shift<3>(*input, random));
  return filter;
}

TEST(Resample, AFieldAndAnImageBeyondTheMemoryLimit)
{
  Random     random(1);
  const auto input = MakeImage<Floats3D>({ {}, { 32, 32, 300 } }, Pattern::Noise, random);
  const auto transform = itk::DisplacementFieldTransform<double, 3>::New();
  transform->SetDisplacementField(MakeField<Vectors<double, 3>>(*input, true, random));
  const auto ours = NewShifting(NewDeviceFilter<Resample<Floats3D>>(), input);
  const auto theirs = NewShifting(NewItkFilter<Resample<Floats3D>>(), input);
  theirs->SetTransform(transform);
  theirs->Update();

  const auto limit = GetMemoryLimit();
  SetMemoryLimit(1 << 20);
  ours->SetTransform(transform);
  ours->Update();
  SetMemoryLimit(limit);
  EXPECT_EQ(StageOf(ours).GetFallbackReason(), "");
  EXPECT_TRUE(SamePixels(ours->GetOutput(), theirs->GetOutput()));
}

TEST(Resample, ThePrefilterDoesNotRunOnTheHost)
{
  Random     random(1);
  const auto input = MakeImage<Floats3D>({ {}, { 9, 7, 5 } }, Pattern::Noise, random);
  const auto spline = itk::BSplineInterpolateImageFunction<Floats3D>::New();
  const auto filter = NewShifting(NewDeviceFilter<Resample<Floats3D>>(), input);
  filter->SetInterpolator(spline);
  filter->Update();
  EXPECT_TRUE(StageOf(filter).RanOnDevice());
  EXPECT_EQ(spline->GetInputImage(), nullptr);
}

template <typename TBase>
struct Subclass : TBase
{
  using Pointer = itk::SmartPointer<Subclass>;
  itkFactorylessNewMacro(Subclass);
};

TEST(Resample, LeavesToItkWhatItCannotMatch)
{
  Random     random(1);
  const auto input = MakeImage<Floats3D>({ {}, { 9, 7, 5 } }, Pattern::Noise, random);
  const auto expectFallback = [&](const char * reason, const std::function<void(Resample<Floats3D> &)> & change) {
    const ScopedMode mode(Mode::Auto);
    const auto       ours = NewShifting(NewDeviceFilter<Resample<Floats3D>>(), input);
    const auto       theirs = NewShifting(NewItkFilter<Resample<Floats3D>>(), input);
    for (const auto & filter : { ours, theirs })
    {
      change(*filter);
      filter->Update();
    }
    EXPECT_NE(StageOf(ours).GetFallbackReason().find(reason), std::string::npos) << StageOf(ours).GetFallbackReason();
    EXPECT_TRUE(SamePixels(ours->GetOutput(), theirs->GetOutput())) << reason;
  };
  expectFallback("interpolator", [](auto & filter) { filter.SetInterpolator(Subclass<Nearest<Floats3D>>::New()); });
  expectFallback("extrapolator", [](auto & filter) {
    filter.SetExtrapolator(Subclass<itk::NearestNeighborExtrapolateImageFunction<Floats3D, double>>::New());
  });
  expectFallback("transform", [](auto & filter) {
    filter.SetInterpolator(itk::BSplineInterpolateImageFunction<Floats3D>::New());
    filter.SetTransform(Subclass<itk::TranslationTransform<double, 3>>::New());
  });
  expectFallback("too large", [](auto & filter) {
    const auto gaussian = itk::GaussianInterpolateImageFunction<Floats3D>::New();
    gaussian->SetAlpha(1e9);
    filter.SetInterpolator(gaussian);
  });
}

TEST(Resample, AbsurdTransformsGiveTheDefaultValue)
{
  Random     random(1);
  const auto input = MakeImage<Floats3D>({ {}, { 9, 7, 5 } }, Pattern::Noise, random);
  for (const double offset : { 1e3, 0x1p32, -1e300, std::nan("") })
  {
    const auto filter = NewShifting(NewDeviceFilter<Resample<Floats3D>>(), input);
    const auto shift = itk::TranslationTransform<double, 3>::New();
    shift->SetOffset(itk::MakeVector(0.0, offset, 0.0));
    filter->SetTransform(shift);
    filter->SetDefaultPixelValue(7);
    filter->Update();
    EXPECT_TRUE(StageOf(filter).RanOnDevice()) << offset;
    const float * const pixels = filter->GetOutput()->GetBufferPointer();
    EXPECT_EQ(std::count(pixels, pixels + 315, 7), 315) << offset;
  }
}

template <typename TField, typename TImage>
testing::AssertionResult
Warps(bool isAligned, const Setting<TImage> & setting)
{
  using Warp = itk::WarpImageFilter<TImage, TImage, TField>;
  const auto setUp = [&](Warp & filter, const Region & region, Pattern pattern, Random & random) {
    const auto input = MakeInput(setting, region, pattern, random);
    filter.SetInput(input);
    filter.SetInterpolator(setting.makeInterpolator());
    filter.SetDisplacementField(MakeField<TField>(*input, isAligned, random));
    filter.SetOutputParametersFromImage(input);
    filter.SetEdgePaddingValue(input->GetPixel(input->GetBufferedRegion().GetIndex()));
  };
  return MatchesItkWith<Warp>(setUp, setting.options);
}

TEST(Warp, FieldOnTheOutputsGrid)
{
  EXPECT_TRUE((Warps<itk::VectorImage<double, 3>>(true, Setting<Shorts3D>())));
  EXPECT_TRUE((Warps<Vectors<float, 2>>(true, Setting<itk::VectorImage<short, 2>>())));
}

TEST(Warp, FieldOnAnotherGrid)
{
  EXPECT_TRUE((Warps<Vectors<float, 3>>(false, Setting<Floats3D>())));
  // Beyond its type's range, a result wraps here and saturates in Resample.
  EXPECT_TRUE((Warps<itk::VectorImage<double, 2>>(false, WithBSpline<Shorts2D>(3))));
}

TEST(Warp, AFieldByAnother)
{
  using Field3D = Vectors<float, 3>;
  const auto configure = [](auto & filter, Random & random) {
    const Field3D & input = *filter.GetInput();
    filter.SetDisplacementField(MakeField<Field3D>(input, true, random));
    filter.SetOutputOrigin(input.GetOrigin());
    filter.SetOutputSpacing(input.GetSpacing());
    filter.SetOutputDirection(input.GetDirection());
    filter.SetEdgePaddingValue(itk::MakeVector(1.0F, 2.0F, 3.0F));
  };
  EXPECT_TRUE(
    (MatchesItk<itk::WarpVectorImageFilter<Field3D, Field3D, Field3D>>(configure, Setting<Floats3D>().options)));
}
} // namespace
} // namespace itkcl::test
