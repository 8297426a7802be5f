#include "Case.h"

#include "itkAffineTransform.h"
#include "itkBSplineTransform.h"
#include "itkBinShrinkImageFilter.h"
#include "itkResampleImageFilter.h"
#include "itkShrinkImageFilter.h"
#include "itkWarpImageFilter.h"
#include "itkcl/InterpolatorView.h"

namespace itkcl::bench
{
namespace
{
template <typename TImage>
using Resample = itk::ResampleImageFilter<TImage, TImage>;
template <typename TImage>
using Shrink = itk::ShrinkImageFilter<TImage, TImage>;
template <typename TImage>
using BinShrink = itk::BinShrinkImageFilter<TImage, TImage>;

using Floats3D = itk::Image<float, 3>;

/** By 10 degrees about z through the image's centre. If it `tilts`, then about x as well. */
template <typename TFilter>
void
Rotate(TFilter & filter, bool tilts)
{
  constexpr unsigned int dimension = TFilter::OutputImageDimension;
  const auto             rotation = itk::AffineTransform<double, dimension>::New();
  auto                   centre = rotation->GetCenter();
  for (unsigned int axis = 0; axis < dimension; ++axis)
  {
    centre[axis] = 0.5 * (filter.GetInput()->GetLargestPossibleRegion().GetSize(axis) - 1);
  }
  rotation->SetCenter(centre);
  rotation->Rotate(0, 1, itk::Math::pi / 18);
  if (tilts && dimension == 3)
  {
    rotation->Rotate(1, 2, itk::Math::pi / 18);
  }
  filter.SetTransform(rotation);
  filter.SetOutputParametersFromImage(filter.GetInput());
}

/** Order 0 is the nearest neighbour, 1 is linear, and the rest are B-splines. */
auto
ByOrder(bool tilts)
{
  return [tilts](auto & filter, double order) {
    using Image = typename std::decay_t<decltype(filter)>::InputImageType;
    Rotate(filter, tilts);
    if (order == 0)
    {
      filter.SetInterpolator(itk::NearestNeighborInterpolateImageFunction<Image>::New());
    }
    else if (order > 1)
    {
      const auto spline = itk::BSplineInterpolateImageFunction<Image>::New();
      spline->SetSplineOrder(order);
      filter.SetInterpolator(spline);
    }
  };
}

template <typename TImage, typename TConfigure>
bool
RegisterIn3D(const Axis & axis, const TConfigure & configure)
{
  AddFilterCases(AccessTo<Resample<TImage>>(configure), ScalarTypeOf<typename TImage::PixelType>(), axis);
  return true;
}

template <typename TGaussian, typename TFilter>
void
UseGaussian(TFilter & filter, double alpha)
{
  const auto gaussian = TGaussian::New();
  gaussian->SetAlpha(alpha);
  filter.SetInterpolator(gaussian);
  Rotate(filter, true);
}

void
UseSplineTransform(Resample<Floats3D> & filter, double meshSize)
{
  const auto spline = itk::BSplineTransform<double, 3>::New();
  const auto size = filter.GetInput()->GetLargestPossibleRegion().GetSize();
  spline->SetTransformDomainPhysicalDimensions(itk::MakeVector<double, double, double>(size[0], size[1], size[2]));
  spline->SetTransformDomainMeshSize(itk::Size<3>::Filled(meshSize));
  itk::OptimizerParameters<double> coefficients(spline->GetNumberOfParameters());
  for (unsigned int i = 0; i < coefficients.size(); ++i)
  {
    coefficients[i] = 10 * std::sin(i);
  }
  spline->SetParametersByValue(coefficients);
  filter.SetTransform(spline);
  filter.SetOutputParametersFromImage(filter.GetInput());
}

/** Waves of a few pixels, on the image's own grid or on one `spacing` times as coarse. */
bool
RegisterWarp(const Axis & axis)
{
  using Field = itk::Image<itk::Vector<float, 3>, 3>;
  using Warp = itk::WarpImageFilter<Floats3D, Floats3D, Field>;
  FilterAccess access =
    AccessTo<Warp>([](Warp & filter, double) { filter.SetOutputParametersFromImage(filter.GetInput()); });
  access.allocateSecond = [spacing = axis.values[0]](const Extent & size) {
    auto field = AllocateItkImage<Field>(size);
    static_cast<Field &>(*field.first).SetSpacing(spacing);
    return field;
  };
  access.setSecond = [](itk::ProcessObject & filter, itk::DataObject & field) {
    static_cast<Warp &>(filter).SetDisplacementField(static_cast<Field *>(&field));
  };
  access.adjust = [](const HostImage &, const HostImage & field) {
    const std::int64_t width = field.region.size[0];
    std::vector<float> wave(3 * width + 200);
    std::generate(wave.begin(), wave.end(), [i = 0]() mutable { return 4 * std::sin(0.01 * i++); });
    for (std::int64_t row = 0; row < Product(field.region.size) / width; ++row)
    {
      const std::int64_t phase = std::abs(row % field.region.size[1] % 400 - 200);
      std::copy_n(wave.begin() + phase, 3 * width, static_cast<float *>(field.pixels) + 3 * width * row);
    }
  };
  AddFilterCases(access, ScalarType::Float32, axis);
  return true;
}

constexpr ScalarType Float = ScalarType::Float32;

[[maybe_unused]] const std::array registered{
  RegisterFor<Resample, std::int16_t, float>({ "order", { 0, 1, 3, 5 }, Float, { 1, 3 } }, ByOrder(false)),
  RegisterFor<Resample, std::int16_t, float>({ "tiltedOrder", { 0, 1, 3 }, Float, {} }, ByOrder(true)),
  RegisterIn3D<Floats3D>({ "sinc", { 3 }, Float, {} },
                         [](auto & f, double) {
                           Rotate(f, true);
                           f.SetInterpolator(itk::WindowedSincInterpolateImageFunction<Floats3D, 3>::New());
                         }),
  RegisterIn3D<Floats3D>({ "gaussianAlpha", { 3 }, Float, {} },
                         UseGaussian<itk::GaussianInterpolateImageFunction<Floats3D>, Resample<Floats3D>>),
  RegisterIn3D<Floats3D>({ "labelGaussianAlpha", { 1, 4 }, Float, {}, Content::Mask },
                         UseGaussian<itk::LabelImageGaussianInterpolateImageFunction<Floats3D>, Resample<Floats3D>>),
#ifdef ITKCL_HAS_GENERIC_LABEL_INTERPOLATOR
  RegisterIn3D<Floats3D>(
    { "labelOrder", { 1 }, Float, {}, Content::Mask },
    [](auto & f, double) {
      Rotate(f, true);
      f.SetInterpolator(
        itk::LabelImageGenericInterpolateImageFunction<Floats3D, itk::LinearInterpolateImageFunction>::New());
    }),
#endif
  RegisterIn3D<Floats3D>({ "splineMesh", { 8 }, Float, {} }, UseSplineTransform),
  RegisterWarp({ "fieldSpacing", { 1 }, Float, {}, Content::Tissue, Content::Blank }),
  RegisterWarp({ "fieldSpacing", { 1.1 }, Float, {}, Content::Tissue, Content::Blank }),
  Register<Shrink>({ "factor", { 2, 4 }, Float, {} }, [](auto & f, double v) { f.SetShrinkFactors(v); }),
  Register<BinShrink>({ "factor", { 2, 4, 16 }, Float, {} }, [](auto & f, double v) { f.SetShrinkFactors(v); })
};
} // namespace
} // namespace itkcl::bench
