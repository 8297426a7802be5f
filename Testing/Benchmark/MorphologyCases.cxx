#include "Balls.h"

#include "itkBinaryDilateImageFilter.h"
#include "itkBinaryErodeImageFilter.h"
#include "itkBinaryMorphologicalClosingImageFilter.h"
#include "itkBinaryMorphologicalOpeningImageFilter.h"
#include "itkBlackTopHatImageFilter.h"
#include "itkGrayscaleDilateImageFilter.h"
#include "itkGrayscaleErodeImageFilter.h"
#include "itkGrayscaleMorphologicalClosingImageFilter.h"
#include "itkGrayscaleMorphologicalOpeningImageFilter.h"
#include "itkMorphologicalGradientImageFilter.h"
#include "itkWhiteTopHatImageFilter.h"

namespace itkcl::bench
{
namespace
{
Axis
BinaryBalls(std::vector<double> radii)
{
  return { "ball", std::move(radii), Content::Mask };
}

[[maybe_unused]] const std::array registered{
  Add<itk::BinaryDilateImageFilter, T, T, Flat>(Bytes, BinaryBalls({ 1, 5, 20 }), SetBinaryBall),
  Add<itk::BinaryDilateImageFilter, T, T, Flat>(Shorts, BinaryBalls({ 5 }), SetBinaryBall),
  Add<itk::BinaryErodeImageFilter, T, T, Flat>(Bytes, BinaryBalls({ 5 }), SetBinaryBall),
  Add<itk::BinaryMorphologicalClosingImageFilter, T, T, Flat>(Bytes, BinaryBalls({ 1, 5 }), SetBinaryBall),
  Add<itk::BinaryMorphologicalOpeningImageFilter, T, T, Flat>(Bytes, BinaryBalls({ 5 }), SetBinaryBall),
  Add<itk::GrayscaleDilateImageFilter, T, T, Flat>(Usual, { "ball", { 1, 3, 10 } }, SetBall),
  Add<itk::GrayscaleDilateImageFilter, T, T, Flat>(Usual, { "box", { 1, 7, 25 } }, SetRadius),
  Add<itk::GrayscaleErodeImageFilter, T, T, Flat>(Shorts, { "ball", { 3 } }, SetBall),
  Add<itk::GrayscaleMorphologicalClosingImageFilter, T, T, Flat>(Usual, { "ball", { 3 } }, SetBall),
  Add<itk::GrayscaleMorphologicalOpeningImageFilter, T, T, Flat>(Shorts, { "box", { 7 } }, SetRadius),
  Add<itk::WhiteTopHatImageFilter, T, T, Flat>(Shorts, { "ball", { 1, 3 } }, SetBall),
  Add<itk::BlackTopHatImageFilter, T, T, Flat>(Bytes, { "ball", { 3 } }, SetBall),
  Add<itk::MorphologicalGradientImageFilter, T, T, Flat>(Shorts, { "ball", { 1, 3 } }, SetBall)
};
} // namespace
} // namespace itkcl::bench
