#include "FilterSeries.h"

#include "itkAffineTransform.h"
#include "itkBSplineTransform.h"
#include "itkBinShrinkImageFilter.h"
#include "itkResampleImageFilter.h"
#include "itkShrinkImageFilter.h"
#include "itkWarpImageFilter.h"
#include "itkWarpVectorImageFilter.h"
#include "itkcl/InterpolatorView.h"

namespace itkcl::bench
{
namespace
{
using Floats3D = itk::Image<float, 3>;
using Resample3D = itk::ResampleImageFilter<Floats3D, Floats3D>;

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

/** Order 0 is the nearest neighbour, and 1 is linear. */
template <bool VTilts>
constexpr auto SetLowOrder = [](auto & filter, Given & given) {
  Rotate(filter, VTilts);
  if (given.value == 0)
  {
    using Image = typename std::decay_t<decltype(filter)>::InputImageType;
    filter.SetInterpolator(itk::NearestNeighborInterpolateImageFunction<Image>::New());
  }
};

template <bool VTilts>
constexpr auto SetSplineOrder = [](auto & filter, Given & given) {
  using Image = typename std::decay_t<decltype(filter)>::InputImageType;
  const auto spline = itk::BSplineInterpolateImageFunction<Image>::New();
  spline->SetSplineOrder(given.value);
  filter.SetInterpolator(spline);
  Rotate(filter, VTilts);
};

template <typename TInterpolator>
bool
AddInterpolator(const Axis & axis)
{
  return AddClass<Resample3D, float>(axis, [](Resample3D & filter, [[maybe_unused]] Given & given) {
    const auto interpolator = TInterpolator::New();
    if constexpr (std::is_base_of_v<itk::GaussianInterpolateImageFunction<Floats3D>, TInterpolator>)
    {
      interpolator->SetAlpha(given.value);
    }
    filter.SetInterpolator(interpolator);
    Rotate(filter, true);
  });
}

void
UseSplineTransform(Resample3D & filter, Given & given)
{
  const auto spline = itk::BSplineTransform<double, 3>::New();
  const auto size = filter.GetInput()->GetLargestPossibleRegion().GetSize();
  spline->SetTransformDomainPhysicalDimensions(itk::MakeVector<double, double, double>(size[0], size[1], size[2]));
  spline->SetTransformDomainMeshSize(itk::Size<3>::Filled(given.value));
  itk::OptimizerParameters<double> coefficients(spline->GetNumberOfParameters());
  for (unsigned int i = 0; i < coefficients.size(); ++i)
  {
    coefficients[i] = 10 * std::sin(i);
  }
  spline->SetParametersByValue(coefficients);
  filter.SetTransform(spline);
  filter.SetOutputParametersFromImage(filter.GetInput());
}

/** With a spacing other than 1, the output leaves the field's grid. */
constexpr auto SetField = [](auto & filter, Given & given) {
  const typename std::decay_t<decltype(filter)>::DisplacementFieldType * const field = given(Content::OtherWaves);
  filter.SetDisplacementField(field);
  filter.SetOutputSpacing(itk::MakeFilled<std::decay_t<decltype(filter.GetOutputSpacing())>>(given.value));
};

constexpr auto SetFactor = [](auto & filter, Given & given) { filter.SetShrinkFactors(given.value); };

[[maybe_unused]] const std::array registered{
  Add<itk::ResampleImageFilter, T, T>(Usual, { "order", { 0, 1 } }, SetLowOrder<false>),
  Add<itk::ResampleImageFilter, T, T>(Floats, { "order", { 3, 5 } }, SetSplineOrder<false>),
  AddIn<3, itk::ResampleImageFilter, T, T>(Shorts, { "order", { 3 } }, SetSplineOrder<false>),
  AddIn<3, itk::ResampleImageFilter, T, T>(Usual, { "tiltedOrder", { 1 } }, SetLowOrder<true>),
  AddIn<3, itk::ResampleImageFilter, T, T>(Floats, { "tiltedOrder", { 3 } }, SetSplineOrder<true>),
  AddInterpolator<itk::WindowedSincInterpolateImageFunction<Floats3D, 3>>({ "sinc", { 3 } }),
  AddInterpolator<itk::GaussianInterpolateImageFunction<Floats3D>>({ "gaussianAlpha", { 3 } }),
  AddInterpolator<itk::LabelImageGaussianInterpolateImageFunction<Floats3D>>(
    { "labelGaussianAlpha", { 1, 4 }, Content::Mask }),
#ifdef ITKCL_HAS_GENERIC_LABEL_INTERPOLATOR
  AddInterpolator<itk::LabelImageGenericInterpolateImageFunction<Floats3D, itk::LinearInterpolateImageFunction>>(
    { "labelOrder", { 1 }, Content::Mask }),
#endif
  AddClass<Resample3D, float>({ "splineMesh", { 8 } }, UseSplineTransform),
  Add<itk::WarpImageFilter, T, T, Field<float>>(Usual, { "spacing", { 1 } }, SetField),
  Add<itk::WarpImageFilter, T, T, Field<float>>(Floats, { "spacing", { 0.9 } }, SetField),
  Add<itk::WarpVectorImageFilter, Field<T>, Field<T>, Field<T>>(Floats, { "spacing", { 1 }, Content::Waves }, SetField),
  Add<itk::ShrinkImageFilter, T, T>(Usual, { "factor", { 2, 4 } }, SetFactor),
  Add<itk::BinShrinkImageFilter, T, T>(Usual, { "factor", { 2, 16 } }, SetFactor)
};
} // namespace
} // namespace itkcl::bench
