#ifndef itkcl_tool_Resampling_h
#define itkcl_tool_Resampling_h

#include "FilterSetting.h"
#include "itkBSplineTransform.h"
#include "itkCompositeTransform.h"
#include "itkDisplacementFieldTransform.h"
#include "itkNearestNeighborExtrapolateImageFunction.h"
#include "itkTranslationTransform.h"
#include "itkcl/InterpolatorView.h"

namespace itkcl::tool
{
template <typename TFilter>
using PrecisionOf = typename TFilter::TransformType::ScalarType;

/** An interpolator takes a second to compile for each image type, so most types keep the default one. */
template <template <typename...> typename TInterpolator, typename TFilter>
void
Interpolate([[maybe_unused]] TFilter & filter)
{
  using Image = typename TFilter::InputImageType;
  if constexpr (std::is_same_v<PrecisionOf<TFilter>, double> &&
                (std::is_same_v<Image, itk::Image<short, 3>> || std::is_same_v<Image, itk::Image<float, 3>>))
  {
    filter.SetInterpolator(TInterpolator<Image>::New());
  }
}

template <typename TImage>
using Sinc = itk::WindowedSincInterpolateImageFunction<TImage, 2>;

template <typename TFilter>
void
WithNearest(TFilter & filter)
{
  Interpolate<itk::NearestNeighborInterpolateImageFunction>(filter);
}

template <typename TFilter>
void
WithBSpline(TFilter & filter)
{
  Interpolate<itk::BSplineInterpolateImageFunction>(filter);
}

template <typename TFilter>
void
WithSinc(TFilter & filter)
{
  Interpolate<Sinc>(filter);
}

template <typename TFilter>
void
WithGaussianLabels(TFilter & filter)
{
  Interpolate<itk::LabelImageGaussianInterpolateImageFunction>(filter);
}

#ifdef ITKCL_HAS_GENERIC_LABEL_INTERPOLATOR
template <typename TImage>
using LinearLabels = itk::LabelImageGenericInterpolateImageFunction<TImage, itk::LinearInterpolateImageFunction>;
#else
template <typename TImage>
using LinearLabels = itk::LinearInterpolateImageFunction<TImage>;
#endif

template <typename TFilter>
void
WithLinearLabels(TFilter & filter)
{
  Interpolate<LinearLabels>(filter);
}

template <typename TFilter>
void
WithExtrapolator(TFilter & filter)
{
  filter.SetExtrapolator(
    itk::NearestNeighborExtrapolateImageFunction<typename TFilter::InputImageType, PrecisionOf<TFilter>>::New());
}

/** A few hundred pixels, some beyond the input. */
template <typename TFilter>
void
SetSampleGrid(TFilter & filter)
{
  auto size = TFilter::SizeType::Filled(8);
  size[0] = 41;
  size[1] = 2;
  filter.SetSize(size);
}

/** By half a pixel, where labels tie. */
template <typename TFilter>
void
WithShift(TFilter & filter)
{
  const auto shift = itk::TranslationTransform<PrecisionOf<TFilter>, TFilter::OutputImageDimension>::New();
  shift->SetOffset(itk::MakeFilled<typename TFilter::TransformType::OutputVectorType>(0.5));
  filter.SetTransform(shift);
  SetSampleGrid(filter);
}

/** Noise of up to two pixels. */
template <typename TField>
typename TField::Pointer
MakeSampleField()
{
  const auto      field = MakeSampleImage<TField>();
  const HostImage view = ComponentViewOf(*field);
  auto * const    values = static_cast<ElementOf<TField> *>(view.pixels);
  std::for_each(values, values + view.region.Count() * view.components, [](auto & value) { value /= 50; });
  return field;
}

/** A B-spline and then a field, in three dimensions and double precision. */
template <typename TFilter>
void
WithDeformations(TFilter & filter)
{
  if constexpr (std::is_same_v<PrecisionOf<TFilter>, double> && TFilter::OutputImageDimension == 3)
  {
    const auto spline = itk::BSplineTransform<double, 3>::New();
    spline->SetTransformDomainPhysicalDimensions(itk::MakeVector(30.0, 10.0, 4.0));
    itk::OptimizerParameters<double> coefficients(spline->GetNumberOfParameters());
    FillWithNoise({ coefficients.data_block(),
                    ScalarType::Float64,
                    { {}, { static_cast<std::int64_t>(coefficients.size()), 1, 1 } } });
    coefficients /= 50;
    spline->SetParametersByValue(coefficients);

    using FieldTransform = itk::DisplacementFieldTransform<double, 3>;
    const auto field = FieldTransform::New();
    field->SetDisplacementField(MakeSampleField<FieldTransform::DisplacementFieldType>());

    const auto both = itk::CompositeTransform<double, 3>::New();
    both->AddTransform(field);
    both->AddTransform(spline);
    filter.SetTransform(both);
  }
  SetSampleGrid(filter);
}

template <typename TFilter>
void
WithField(TFilter & filter)
{
  filter.SetDisplacementField(MakeSampleField<typename TFilter::DisplacementFieldType>());
}
} // namespace itkcl::tool

#endif
