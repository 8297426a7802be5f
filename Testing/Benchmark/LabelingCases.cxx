#include "Case.h"

#include "itkBinaryFillholeImageFilter.h"
#include "itkBinaryOpeningByReconstructionImageFilter.h"
#include "itkCLLabelStatisticsBase.h"
#include "itkCLRelabelComponentBase.h"
#include "itkConnectedComponentImageFilter.h"
#include "itkConnectedThresholdImageFilter.h"
#include "itkFlatStructuringElement.h"

namespace itkcl::bench
{
namespace
{
template <typename TPixel, typename TImage>
using Like = itk::Image<TPixel, TImage::ImageDimension>;

template <typename TImage>
using ConnectedComponent = itk::ConnectedComponentImageFilter<TImage, Like<std::uint32_t, TImage>>;
template <typename TImage>
using ConnectedThreshold = itk::ConnectedThresholdImageFilter<TImage, Like<std::uint8_t, TImage>>;
template <typename TImage>
using Opening =
  itk::BinaryOpeningByReconstructionImageFilter<TImage, itk::FlatStructuringElement<TImage::ImageDimension>>;
template <typename TImage>
using Relabel = itk::CLRelabelComponentBase<TImage, TImage>;

template <unsigned int VDimension>
void
AddLabelStatistics(const Axis & axis)
{
  using Labels = itk::Image<std::uint32_t, VDimension>;
  using Filter = itk::CLLabelStatisticsBase<itk::Image<float, VDimension>, Labels>;
  FilterAccess access = AccessTo<Filter>([](Filter &, double) {});
  access.allocateSecond = AllocateItkImage<Labels>;
  access.setSecond = [](itk::ProcessObject & filter, itk::DataObject & labels) {
    static_cast<Filter &>(filter).SetLabelInput(static_cast<Labels *>(&labels));
  };
  AddFilterCases(access, ScalarType::Float32, axis);
}

bool
RegisterLabelStatistics(const Axis & axis)
{
  AddLabelStatistics<2>(axis);
  AddLabelStatistics<3>(axis);
  return true;
}

constexpr ScalarType Byte = ScalarType::UInt8;
constexpr ScalarType Float = ScalarType::Float32;

[[maybe_unused]] const std::array registered{
  RegisterFor<itk::BinaryFillholeImageFilter, std::uint8_t>({ "full", { 0, 1 }, Byte, { 0 }, Content::Mask },
                                                            [](auto & f, double v) {
                                                              f.SetForegroundValue(1);
                                                              f.SetFullyConnected(v != 0);
                                                            }),
  RegisterFor<ConnectedComponent, std::uint8_t>({ "full", { 0, 1 }, Byte, { 0 }, Content::Mask },
                                                [](auto & f, double v) { f.SetFullyConnected(v != 0); }),
  RegisterFor<ConnectedThreshold, float>({ "upper", { 300 }, Float, {} },
                                         [](auto & f, double v) {
                                           f.SetUpper(v);
                                           f.AddSeed({ 0, 0 });
                                           f.AddSeed({ 30, 30 });
                                         }),
  RegisterFor<Opening, std::uint8_t>({ "radius", { 3 }, Byte, {}, Content::Mask },
                                     [](auto & f, double v) {
                                       using Kernel = typename std::decay_t<decltype(f)>::KernelType;
                                       f.SetForegroundValue(1);
                                       f.SetKernel(Kernel::Ball(Kernel::RadiusType::Filled(v)));
                                     }),
  RegisterFor<Relabel, std::uint32_t>({ nullptr, { 0 }, Byte, {}, Content::Labels }, [](auto &, double) {}),
  RegisterFor<Relabel, std::uint32_t>({ "cube", { 4 }, Byte, {}, Content::Cubes }, [](auto &, double) {}),
  RegisterLabelStatistics({ nullptr, { 0 }, Float, { 0 } }),
  RegisterLabelStatistics({ "labels", { 2 }, Float, {}, Content::Tissue, Content::Mask }),
  RegisterLabelStatistics({ "cube", { 4 }, Float, {}, Content::Tissue, Content::Cubes })
};
} // namespace
} // namespace itkcl::bench
