#include "Balls.h"

#include "itkBinaryClosingByReconstructionImageFilter.h"
#include "itkBinaryFillholeImageFilter.h"
#include "itkBinaryOpeningByReconstructionImageFilter.h"
#include "itkCLLabelStatisticsBase.h"
#include "itkCLRelabelComponentBase.h"
#include "itkConnectedComponentImageFilter.h"
#include "itkConnectedThresholdImageFilter.h"

namespace itkcl::bench
{
namespace
{
constexpr auto FillOnes = [](auto & filter, Given & given) {
  filter.SetForegroundValue(1);
  SetFullyConnected(filter, given);
};

/** The threshold is in deviations above the mean. */
constexpr auto SetSeeds = [](auto & filter, Given & given) {
  const bool isByte = given.inputs[0].view.type == ScalarType::UInt8;
  filter.SetUpper(isByte ? 128 + 30 * given.value : 300 * given.value);
  for (const int corner : { 0, 10, 20, 30 })
  {
    filter.AddSeed({ corner, corner });
  }
};

template <Content VLabels>
constexpr auto SetLabels = [](auto & filter, Given & given) { filter.SetLabelInput(given(VLabels)); };

constexpr Pixels<std::uint32_t> Words;

[[maybe_unused]] const std::array registered{
  Add<itk::BinaryFillholeImageFilter, T>(Integers, { "full", { 0, 1 }, Content::Mask }, FillOnes),
  Add<itk::BinaryOpeningByReconstructionImageFilter, T, Flat>(Bytes,
                                                              { "ball", { 1, 3 }, Content::Mask },
                                                              SetBinaryBall),
  Add<itk::BinaryClosingByReconstructionImageFilter, T, Flat>(Bytes, { "ball", { 3 }, Content::Mask }, SetBinaryBall),
  Add<itk::ConnectedComponentImageFilter, T, std::uint32_t, std::uint8_t>(Integers,
                                                                          { "full", { 0, 1 }, Content::Mask },
                                                                          SetFullyConnected),
  Add<itk::ConnectedThresholdImageFilter, T, std::uint8_t>(Usual, { "deviations", { 1 } }, SetSeeds),
  Add<itk::CLRelabelComponentBase, T, T>(Pixels<std::int16_t, std::uint32_t>(), On(Content::Labels)),
  Add<itk::CLRelabelComponentBase, T, T>(Words, { "cube", { 4 }, Content::Cubes }),
  Add<itk::CLLabelStatisticsBase, T, std::uint32_t>(Floats, {}, SetLabels<Content::Labels>),
  Add<itk::CLLabelStatisticsBase, T, std::uint32_t>(Floats, { "cube", { 4 } }, SetLabels<Content::Cubes>),
  Add<itk::CLLabelStatisticsBase, T, std::uint8_t>(Shorts, { "labels", { 2 } }, SetLabels<Content::Mask>)
};
} // namespace
} // namespace itkcl::bench
