#include "Balls.h"

#include "itkClosingByReconstructionImageFilter.h"
#include "itkGrayscaleFillholeImageFilter.h"
#include "itkHMaximaImageFilter.h"
#include "itkHMinimaImageFilter.h"
#include "itkOpeningByReconstructionImageFilter.h"
#include "itkReconstructionByDilationImageFilter.h"
#include "itkReconstructionByErosionImageFilter.h"

namespace itkcl::bench
{
namespace
{
constexpr auto SetHeight = [](auto & filter, Given & given) { filter.SetHeight(given.value); };

template <Content VMask>
constexpr auto SetMask = [](auto & filter, Given & given) { filter.SetMaskImage(given(VMask)); };

[[maybe_unused]] const std::array registered{
  Add<itk::HMaximaImageFilter, T, T>(Usual, { "height", { 10, 100 } }, SetHeight),
  Add<itk::HMinimaImageFilter, T, T>(Shorts, { "height", { 100 } }, SetHeight),
  Add<itk::GrayscaleFillholeImageFilter, T, T>(Usual, { "full", { 0, 1 } }, SetFullyConnected),
  Add<itk::ReconstructionByDilationImageFilter, T, T>(Usual, On(Content::Lowered), SetMask<Content::Tissue>),
  Add<itk::ReconstructionByErosionImageFilter, T, T>(Shorts, {}, SetMask<Content::Lowered>),
  Add<itk::OpeningByReconstructionImageFilter, T, T, Flat>(Shorts, { "ball", { 1, 3 } }, SetBall),
  Add<itk::ClosingByReconstructionImageFilter, T, T, Flat>(Bytes, { "ball", { 3 } }, SetBall)
};
} // namespace
} // namespace itkcl::bench
