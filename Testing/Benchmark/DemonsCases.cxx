#include "Case.h"

#include "itkComposeDisplacementFieldsImageFilter.h"
#include "itkDemonsRegistrationFilter.h"
#include "itkDiffeomorphicDemonsRegistrationFilter.h"
#include "itkFastSymmetricForcesDemonsRegistrationFilter.h"
#include "itkGaussianOperator.h"
#include "itkInvertDisplacementFieldImageFilter.h"
#include "itkVectorNeighborhoodOperatorImageFilter.h"

#include <cmath>

namespace itkcl::bench
{
namespace
{
template <typename TReal, unsigned int VDimension>
using Field = itk::Image<itk::Vector<TReal, VDimension>, VDimension>;

/** Resamples linearly at (1.5, 1, 0.5) pixels from each, with zero beyond the image. */
void
Translate(const HostImage & source, const HostImage & target)
{
  const auto [width, height, depth] = source.region.size;
  auto * to = static_cast<float *>(target.pixels);
  for (std::int64_t row = 0; row < height * depth; ++row)
  {
    const std::int64_t  z = row / height;
    const bool          isInside = row % height + 1 < height && (z + 1 < depth || depth == 1);
    const float * const near = static_cast<const float *>(source.pixels) + (row + 1) * width;
    const float * const far = isInside && depth > 1 ? near + height * width : near;
    for (std::int64_t x = 0; x < width; ++x)
    {
      *to++ = isInside && x + 2 < width ? (near[x + 1] + near[x + 2] + far[x + 1] + far[x + 2]) / 4 : 0;
    }
  }
}

/** A smooth deformation of up to three pixels along each axis. */
template <typename TReal>
void
FillWithWaves(const HostImage & field)
{
  const auto [width, height, depth] = field.region.size;
  std::vector<TReal> wave(2 * (width + height + depth) + 100);
  for (std::size_t i = 0; i < wave.size(); ++i)
  {
    wave[i] = static_cast<TReal>(3 * std::sin(0.03 * static_cast<double>(i)));
  }
  auto * to = static_cast<TReal *>(field.pixels);
  for (std::int64_t row = 0; row < height * depth; ++row)
  {
    for (std::int64_t x = 0; x < width; ++x)
    {
      for (std::int64_t axis = 0; axis < field.components; ++axis)
      {
        *to++ = wave[x + axis * (row % height + 30) + (2 - axis) * (row / height)];
      }
    }
  }
}

template <template <typename...> typename TDemons, unsigned int VDimension>
void
AddDemons(const std::vector<double> & referenceIterations)
{
  using Image = itk::Image<float, VDimension>;
  using Filter = TDemons<Image, Image, Field<double, VDimension>>;
  FilterAccess access = AccessTo<Filter>([](Filter &, double) {});
  access.allocateInput = access.allocateSecond = AllocateItkImage<Image>;
  access.setUp = [](itk::ProcessObject & filter, itk::DataObject & fixed, double iterations) {
    static_cast<Filter &>(filter).SetFixedImage(static_cast<Image *>(&fixed));
    static_cast<Filter &>(filter).SetNumberOfIterations(iterations);
  };
  access.setSecond = [](itk::ProcessObject & filter, itk::DataObject & moving) {
    static_cast<Filter &>(filter).SetMovingImage(static_cast<Image *>(&moving));
  };
  access.adjust = Translate;
  constexpr ScalarType type = ScalarType::Float32;
  AddFilterCases(access, type, { "iterations", { 5 }, type, referenceIterations, Content::Tissue, Content::Blank });
}

template <typename TReal>
void
AddFieldCases(FilterAccess access, const char * parameter, const std::vector<double> & values)
{
  access.adjust = [](const HostImage & first, const HostImage & second) {
    FillWithWaves<TReal>(first);
    FillWithWaves<TReal>(second);
  };
  constexpr ScalarType type = ScalarTypeOf<TReal>();
  AddFilterCases(access, type, { parameter, values, type, {}, Content::Blank, Content::Blank });
}

template <typename TReal, unsigned int VDimension>
void
AddFieldFilters()
{
  using Vectors = Field<TReal, VDimension>;
  using Compose = itk::ComposeDisplacementFieldsImageFilter<Vectors>;
  FilterAccess composition = AccessTo<Compose>(
    [](Compose & filter, double) { filter.GetModifiableInterpolator()->SetInputImage(filter.GetInput()); });
  composition.allocateSecond = AllocateItkImage<Vectors>;
  composition.setSecond = [](itk::ProcessObject & filter, itk::DataObject & field) {
    static_cast<Compose &>(filter).SetWarpingField(static_cast<Vectors *>(&field));
  };
  AddFieldCases<TReal>(composition, nullptr, { 0 });

  const auto square = [](auto & filter, double squarings) { filter.SetMaximumNumberOfIterations(squarings); };
  AddFieldCases<TReal>(
    AccessTo<itk::ExponentialDisplacementFieldImageFilter<Vectors, Vectors>>(square), "squarings", { 4 });

  const auto iterate = [](auto & filter, double iterations) { filter.SetMaximumNumberOfIterations(iterations); };
  AddFieldCases<TReal>(AccessTo<itk::InvertDisplacementFieldImageFilter<Vectors>>(iterate), "iterations", { 5 });

  // As ANTs' SyN smooths its updates: 13 taps.
  const auto smooth = [](auto & filter, double axis) {
    itk::GaussianOperator<TReal, VDimension> gaussian;
    gaussian.SetDirection(axis);
    gaussian.SetVariance(3);
    gaussian.SetMaximumError(0.001);
    gaussian.CreateDirectional();
    filter.SetOperator(gaussian);
  };
  AddFieldCases<TReal>(
    AccessTo<itk::VectorNeighborhoodOperatorImageFilter<Vectors, Vectors>>(smooth), "axis", { 0, VDimension - 1 });
}

template <unsigned int VDimension>
bool
RegisterIn()
{
  AddDemons<itk::DemonsRegistrationFilter, VDimension>({ 5 });
  AddDemons<itk::FastSymmetricForcesDemonsRegistrationFilter, VDimension>({});
  AddDemons<itk::DiffeomorphicDemonsRegistrationFilter, VDimension>({});
  AddFieldFilters<float, VDimension>();
  AddFieldFilters<double, VDimension>();
  return true;
}

[[maybe_unused]] const std::array registered{ RegisterIn<2>(), RegisterIn<3>() };
} // namespace
} // namespace itkcl::bench
