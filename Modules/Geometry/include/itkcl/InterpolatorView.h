#ifndef itkcl_InterpolatorView_h
#define itkcl_InterpolatorView_h

#include "itkBSplineInterpolateImageFunction.h"
#include "itkConstantBoundaryCondition.h"
#include "itkLabelImageGaussianInterpolateImageFunction.h"
#include "itkLinearInterpolateImageFunction.h"
#include "itkNearestNeighborInterpolateImageFunction.h"
#include "itkVectorLinearInterpolateImageFunction.h"
#include "itkWindowedSincInterpolateImageFunction.h"
#include "itkcl/Resample.h"
#include "itkcl/Views.h"

#if __has_include("itkLabelImageGenericInterpolateImageFunction.h")
#  include "itkLabelImageGenericInterpolateImageFunction.h"
#  define ITKCL_HAS_GENERIC_LABEL_INTERPOLATOR
#endif

/** \file
 * ITK's interpolators as Resample() knows them. Classes must match exactly, since a subclass can do anything.
 */

namespace itkcl
{
/** Replaces each number by its vnl_erf, on ITK's threads. */
void
ApplyItkErrorFunction(std::vector<double> & numbers);

namespace detail
{
template <typename TImage, typename TCoordinate, typename TWindowReal, unsigned int VRadius, typename TBoundary>
void
MatchSinc(const std::type_info & type, Interpolator & result)
{
  const auto match = [&](auto function, Interpolator::Window window) {
    using Sinc = itk::WindowedSincInterpolateImageFunction<TImage, VRadius, decltype(function), TBoundary, TCoordinate>;
    if (type == typeid(Sinc))
    {
      result = { Interpolator::Kind::WindowedSinc,
                 2 * VRadius,
                 ScalarTypeOf<TWindowReal>(),
                 window,
                 std::is_same_v<TBoundary, itk::ConstantBoundaryCondition<TImage>> };
    }
  };
  using namespace itk::Function;
  match(CosineWindowFunction<VRadius, TWindowReal, TWindowReal>(), Interpolator::Window::Cosine);
  match(HammingWindowFunction<VRadius, TWindowReal, TWindowReal>(), Interpolator::Window::Hamming);
  match(WelchWindowFunction<VRadius, TWindowReal, TWindowReal>(), Interpolator::Window::Welch);
  match(LanczosWindowFunction<VRadius, TWindowReal, TWindowReal>(), Interpolator::Window::Lanczos);
  match(BlackmanWindowFunction<VRadius, TWindowReal, TWindowReal>(), Interpolator::Window::Blackman);
}

template <typename TImage, typename TCoordinate, typename TWindowReal, unsigned int... VRadii>
void
MatchSincs(const std::type_info & type, Interpolator & result)
{
  (MatchSinc<TImage, TCoordinate, TWindowReal, VRadii, itk::ZeroFluxNeumannBoundaryCondition<TImage>>(type, result),
   ...);
  (MatchSinc<TImage, TCoordinate, TWindowReal, VRadii, itk::ConstantBoundaryCondition<TImage>>(type, result), ...);
}

template <typename TCoefficient, typename TImage, typename TCoordinate>
void
MatchBSpline(const itk::InterpolateImageFunction<TImage, TCoordinate> & function, Interpolator & result)
{
  using BSpline = itk::BSplineInterpolateImageFunction<TImage, TCoordinate, TCoefficient>;
  if (typeid(function) == typeid(BSpline) && static_cast<const BSpline &>(function).GetSplineOrder() <= 5)
  {
    result = { Interpolator::Kind::BSpline,
               static_cast<const BSpline &>(function).GetSplineOrder() + 1,
               ScalarTypeOf<TCoefficient>() };
  }
}

template <typename TImage, typename TCoordinate>
void
MatchGaussian(const itk::InterpolateImageFunction<TImage, TCoordinate> & function,
              const TImage &                                             image,
              Interpolator &                                             result)
{
  using Gaussian = itk::GaussianInterpolateImageFunction<TImage, TCoordinate>;
  const bool picksLabels =
    typeid(function) == typeid(itk::LabelImageGaussianInterpolateImageFunction<TImage, TCoordinate>);
  // ITK counts the image's first index twice, which takes the Gaussian out of its window.
  if ((picksLabels || typeid(function) == typeid(Gaussian)) &&
      image.GetLargestPossibleRegion().GetIndex() == typename TImage::IndexType{})
  {
    const auto & gaussian = static_cast<const Gaussian &>(function);
    result.kind = picksLabels ? Interpolator::Kind::GaussianLabels : Interpolator::Kind::Gaussian;
    result.applyErrorFunction = ApplyItkErrorFunction;
    for (unsigned int axis = 0; axis < TImage::ImageDimension; ++axis)
    {
      result.scale[axis] = 1 / (itk::Math::sqrt2 * gaussian.GetSigma()[axis] / image.GetSpacing()[axis]);
      result.cutOff[axis] = gaussian.GetSigma()[axis] * gaussian.GetAlpha() / image.GetSpacing()[axis];
    }
  }
}
} // namespace detail

/** What `function` does to `image`. Its kind is unknown if the device cannot do the same. */
template <typename TImage, typename TCoordinate>
Interpolator
InterpolatorOf(const itk::InterpolateImageFunction<TImage, TCoordinate> * function,
               [[maybe_unused]] const TImage &                            image)
{
  Interpolator result;
  if (function == nullptr)
  {
    return result;
  }
  const std::type_info & type = typeid(*function);
  if (type == typeid(itk::LinearInterpolateImageFunction<TImage, TCoordinate>))
  {
    result.kind = Interpolator::Kind::Linear;
  }
  else if (type == typeid(itk::NearestNeighborInterpolateImageFunction<TImage, TCoordinate>))
  {
    result.kind = Interpolator::Kind::Nearest;
  }
  else if constexpr (IsScalarImage<TImage> && TImage::ImageDimension <= AxisCount)
  {
    detail::MatchBSpline<double>(*function, result);
    detail::MatchBSpline<float>(*function, result);
    detail::MatchGaussian(*function, image, result);
    detail::MatchSincs<TImage, TCoordinate, double, 2, 3, 4, 5>(type, result);
    if constexpr (std::is_same_v<TCoordinate, float>)
    {
      detail::MatchSincs<TImage, TCoordinate, float, 2, 3, 4, 5>(type, result);
    }
#ifdef ITKCL_HAS_GENERIC_LABEL_INTERPOLATOR
    if (type ==
        typeid(
          itk::LabelImageGenericInterpolateImageFunction<TImage, itk::LinearInterpolateImageFunction, TCoordinate>))
    {
      result.kind = Interpolator::Kind::LinearLabels;
    }
#endif
  }
  return result;
}

/** The same for an interpolator of vectors. */
template <typename TImage, typename TCoordinate>
Interpolator
InterpolatorOf(const itk::VectorInterpolateImageFunction<TImage, TCoordinate> * function, const TImage &)
{
  const bool isKnown = function != nullptr && TImage::PixelType::Dimension == TImage::ImageDimension &&
                       typeid(*function) == typeid(itk::VectorLinearInterpolateImageFunction<TImage, TCoordinate>);
  return { isKnown ? Interpolator::Kind::LinearVectors : Interpolator::Kind::Unknown };
}

/** Resampling of `input` on the grid of `output`, still without a transform or a fill. */
template <typename TInputImage, typename TOutputImage, typename TFunction>
Resampling
ResamplingOf(const TInputImage & input, const TOutputImage & output, const TFunction * function)
{
  Resampling resampling;
  resampling.interpolator = InterpolatorOf(function, input);
  if (resampling.interpolator.kind == Interpolator::Kind::Unknown || TInputImage::ImageDimension < 2)
  {
    throw Unsupported("the interpolator is of an unknown class, or is not for this image");
  }
  if (resampling.interpolator.PreparesWholeImage() && input.GetBufferedRegion() != input.GetLargestPossibleRegion())
  {
    throw Unsupported("the interpolator needs all of the input");
  }
  resampling.mapping.dimension = TInputImage::ImageDimension;
  resampling.mapping.precision = ScalarTypeOf<typename TFunction::CoordRepType>();
  resampling.mapping.outputSpace = SpaceOf(output);
  resampling.mapping.inputSpace = SpaceOf(input);
  return resampling;
}

/** A deformation that refers to the field's pixels. */
template <typename TField>
Deformation
DeformationBy(const TField & field, Deformation::Kind kind)
{
  const HostImage vectors = ComponentViewOf(field);
  if (vectors.pixels == nullptr || vectors.components != TField::ImageDimension || !TraitsOf(vectors.type).isFloat)
  {
    throw Unsupported("the field is empty, or lacks a real component for each axis");
  }
  return { kind, vectors, SpaceOf(field) };
}

/** The bytes of a pixel of TImage, whose length may vary. */
template <typename TImage>
std::vector<char>
BytesOf(const typename TImage::PixelType & pixel)
{
  if constexpr (std::is_same_v<typename TImage::PixelType,
                               itk::VariableLengthVector<typename TImage::InternalPixelType>>)
  {
    const auto * const first = reinterpret_cast<const char *>(pixel.GetDataPointer());
    return { first, first + pixel.GetSize() * sizeof(typename TImage::InternalPixelType) };
  }
  else
  {
    const auto * const first = reinterpret_cast<const char *>(&pixel);
    return { first, first + sizeof(pixel) };
  }
}
} // namespace itkcl

#endif
