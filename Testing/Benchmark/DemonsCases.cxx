#include "FilterSeries.h"

#include "itkComposeDisplacementFieldsImageFilter.h"
#include "itkDemonsRegistrationFilter.h"
#include "itkDiffeomorphicDemonsRegistrationFilter.h"
#include "itkExponentialDisplacementFieldImageFilter.h"
#include "itkFastSymmetricForcesDemonsRegistrationFilter.h"
#include "itkGaussianOperator.h"
#include "itkInvertDisplacementFieldImageFilter.h"
#include "itkVectorNeighborhoodOperatorImageFilter.h"

namespace itkcl::bench
{
namespace
{
constexpr auto SetImages = [](auto & filter, Given & given) {
  filter.SetFixedImage(given(Content::Tissue));
  filter.SetMovingImage(given(Content::Shifted));
  filter.SetNumberOfIterations(given.value);
};

constexpr auto SetWarpingField = [](auto & filter, Given & given) {
  filter.GetModifiableInterpolator()->SetInputImage(filter.GetInput());
  filter.SetWarpingField(given(Content::OtherWaves));
};

constexpr auto SetIterations = [](auto & filter, Given & given) { filter.SetMaximumNumberOfIterations(given.value); };

/** As ANTs' SyN smooths its updates: 13 taps. Along the last axis if the image has fewer. */
constexpr auto SetGaussian = [](auto & filter, Given & given) {
  using Filter = std::decay_t<decltype(filter)>;
  itk::GaussianOperator<typename Filter::ScalarValueType, Filter::ImageDimension> gaussian;
  gaussian.SetDirection(std::min<unsigned int>(given.value, Filter::ImageDimension - 1));
  gaussian.SetVariance(3);
  gaussian.SetMaximumError(0.001);
  gaussian.CreateDirectional();
  filter.SetOperator(gaussian);
};

[[maybe_unused]] const std::array registered{
  Add<itk::DemonsRegistrationFilter, T, T, Field<double>>(Usual, { "iterations", { 5 }, Content::None }, SetImages),
  Add<itk::DemonsRegistrationFilter, T, T, Field<float>>(Floats,
                                                         { "floatFieldIterations", { 1, 5 }, Content::None },
                                                         SetImages),
  Add<itk::FastSymmetricForcesDemonsRegistrationFilter, T, T, Field<double>>(Floats,
                                                                             { "iterations", { 5 }, Content::None },
                                                                             SetImages),
  Add<itk::DiffeomorphicDemonsRegistrationFilter, T, T, Field<double>>(Floats,
                                                                       { "iterations", { 5 }, Content::None },
                                                                       SetImages),
  Add<itk::ComposeDisplacementFieldsImageFilter, Field<T>>(Reals, On(Content::Waves), SetWarpingField),
  Add<itk::ExponentialDisplacementFieldImageFilter, Field<T>, Field<T>>(Floats,
                                                                        { "squarings", { 1, 4 }, Content::Waves },
                                                                        SetIterations),
  Add<itk::InvertDisplacementFieldImageFilter, Field<T>>(Floats,
                                                         { "iterations", { 1, 5 }, Content::Waves },
                                                         SetIterations),
  Add<itk::VectorNeighborhoodOperatorImageFilter, Field<T>, Field<T>>(Floats,
                                                                      { "axis", { 0, 2 }, Content::Waves },
                                                                      SetGaussian)
};
} // namespace
} // namespace itkcl::bench
