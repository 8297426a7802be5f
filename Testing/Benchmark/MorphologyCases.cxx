#include "Case.h"

#include "itkBinaryDilateImageFilter.h"
#include "itkBinaryMorphologicalClosingImageFilter.h"
#include "itkFlatStructuringElement.h"
#include "itkGrayscaleDilateImageFilter.h"
#include "itkMorphologicalGradientImageFilter.h"
#include "itkWhiteTopHatImageFilter.h"

namespace itkcl::bench
{
namespace
{
template <typename TImage>
using Flat = itk::FlatStructuringElement<TImage::ImageDimension>;

template <typename TImage>
using BinaryDilate = itk::BinaryDilateImageFilter<TImage, TImage, Flat<TImage>>;
template <typename TImage>
using BinaryClosing = itk::BinaryMorphologicalClosingImageFilter<TImage, TImage, Flat<TImage>>;
template <typename TImage>
using GrayscaleDilate = itk::GrayscaleDilateImageFilter<TImage, TImage, Flat<TImage>>;
template <typename TImage>
using WhiteTopHat = itk::WhiteTopHatImageFilter<TImage, TImage, Flat<TImage>>;
template <typename TImage>
using Gradient = itk::MorphologicalGradientImageFilter<TImage, TImage, Flat<TImage>>;

const auto setBox = [](auto & filter, double radius) { filter.SetRadius(radius); };
const auto setBall = [](auto & filter, double radius) {
  using Kernel = typename std::decay_t<decltype(filter)>::KernelType;
  filter.SetKernel(Kernel::Ball(Kernel::RadiusType::Filled(radius)));
};
const auto setBinaryBall = [](auto & filter, double radius) {
  filter.SetForegroundValue(1);
  setBall(filter, radius);
};

constexpr ScalarType Byte = ScalarType::UInt8;
constexpr ScalarType Short = ScalarType::Int16;

[[maybe_unused]] const std::array registered{
  RegisterFor<BinaryDilate, std::uint8_t>({ "ball", { 1, 5, 10, 20 }, Byte, { 5 }, Content::Mask }, setBinaryBall),
  RegisterFor<BinaryClosing, std::uint8_t>({ "ball", { 5 }, Byte, {}, Content::Mask }, setBinaryBall),
  Register<GrayscaleDilate>({ "ball", { 1, 3, 5, 10 }, Short, { 3 } }, setBall),
  Register<GrayscaleDilate>({ "box", { 1, 3, 7, 25, 60 }, Short, { 7 } }, setBox),
  RegisterFor<WhiteTopHat, std::int16_t>({ "ball", { 3 }, Short, {} }, setBall),
  RegisterFor<Gradient, std::int16_t>({ "ball", { 3 }, Short, {} }, setBall)
};
} // namespace
} // namespace itkcl::bench
