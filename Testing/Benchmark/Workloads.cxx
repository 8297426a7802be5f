#include "Workloads.h"

#include "itkMultiThreaderBase.h"
#include "itkcl/Channels.h"
#include "itkcl/Components.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/SeparableConvolution.h"
#include "itkcl/Transfer.h"

#include <map>
#include <numeric>
#include <random>

namespace itkcl::bench
{
namespace
{
std::vector<float>
MakeNoise(const Extent & size, unsigned int seed)
{
  std::vector<float> noise(Product(size));
  const auto         fillRow = [&](std::size_t row) {
    std::mt19937                    generator(2 * row + seed);
    std::normal_distribution<float> normal;
    std::generate_n(
      noise.begin() + static_cast<std::int64_t>(row) * size[0], size[0], [&] { return normal(generator); });
  };
  itk::MultiThreaderBase::New()->ParallelizeArray(0, size[1] * size[2], fillRow, nullptr);
  return noise;
}

std::vector<float>
MakeSmooth(const Extent & size)
{
  constexpr double    sigma = 4;
  std::vector<double> weights(17);
  for (std::size_t i = 0; i < weights.size(); ++i)
  {
    weights[i] = std::exp(-0.5 * std::pow(static_cast<double>(i) / sigma, 2));
  }
  Queue &            queue = GPUContextManager::GetInstance()->GetQueue();
  std::vector<float> pixels = MakeNoise(size, 0);
  const HostImage    host{ pixels.data(), ScalarType::Float32, { {}, size } };
  const DeviceImage  blurred = AllocateImage(queue, host.type, host.region);
  // Periodic, because a repeated edge would be far louder than the rest.
  const auto along = [&](unsigned int axis) { return ConvolutionPass{ axis, weights, Boundary::Periodic, {} }; };
  SeparableConvolution(queue, UploadImage(queue, host), blurred, host.region, { along(2), along(1), along(0) });
  DownloadImage(queue, blurred, host);

  const double squares = std::inner_product(pixels.begin(), pixels.end(), pixels.begin(), 0.0);
  const auto   scale = static_cast<float>(std::sqrt(static_cast<double>(pixels.size()) / squares));
  std::for_each(pixels.begin(), pixels.end(), [=](float & pixel) { pixel *= scale; });
  return pixels;
}

const std::vector<float> &
GetSmooth(const Extent & size)
{
  static std::map<Extent, std::vector<float>> made;
  std::vector<float> &                        smooth = made[size];
  if (smooth.empty())
  {
    smooth = MakeSmooth(size);
  }
  return smooth;
}

const std::vector<float> &
GetTissue(const Extent & size)
{
  static std::map<Extent, std::vector<float>> made;
  std::vector<float> &                        tissue = made[size];
  if (tissue.empty())
  {
    tissue = GetSmooth(size);
    const std::vector<float> noise = MakeNoise(size, 1);
    std::transform(
      tissue.begin(), tissue.end(), noise.begin(), tissue.begin(), [](float s, float n) { return 300 * s + 30 * n; });
  }
  return tissue;
}

/** Replaces a mask by its labels. */
void
LabelInPlace(const HostImage & image, const Scalar & zero)
{
  Queue &           queue = GPUContextManager::GetInstance()->GetQueue();
  const DeviceImage labels = AllocateImage(queue, image.type, image.region);
  Components(queue, PixelSet::OtherThan(UploadImage(queue, image), zero), false).DrawLabels(labels, zero);
  DownloadImage(queue, labels, image);
}

std::int64_t
CubeOf(std::int64_t pixel, const Extent & size)
{
  const std::int64_t row = pixel / size[0];
  const std::int64_t cubeRow = row / size[1] / 4 * DivideRoundingUp(size[1], 4) + row % size[1] / 4;
  return cubeRow * DivideRoundingUp(size[0], 4) + pixel % size[0] / 4;
}
} // namespace

void
FillWorkload(const HostImage & pixelImage, Content content)
{
  const HostImage image = AsScalars(pixelImage);
  VisitType(image.type, [&](auto zero) {
    using T = decltype(zero);
    T * const pixels = static_cast<T *>(image.pixels);
    if (content == Content::Blank)
    {
      std::generate_n(pixels, image.region.Count(), [next = 0U]() mutable { return static_cast<T>(++next % 128); });
      return;
    }
    if (content == Content::Cubes)
    {
      std::generate_n(pixels, image.region.Count(), [&, next = std::int64_t{}]() mutable {
        return static_cast<T>(CubeOf(next++, image.region.size));
      });
      return;
    }
    if (content == Content::Mask || content == Content::Labels)
    {
      const std::vector<float> & smooth = GetSmooth(image.region.size);
      std::transform(smooth.begin(), smooth.end(), pixels, [](float value) { return static_cast<T>(value > 1); });
      if (content == Content::Labels)
      {
        LabelInPlace(image, Scalar(zero));
      }
      return;
    }
    const std::vector<float> & tissue = GetTissue(image.region.size);
    std::transform(tissue.begin(), tissue.end(), pixels, [](float value) {
      return static_cast<T>(std::is_signed_v<T> ? value : std::clamp(value / 10 + 128, 0.0F, 255.0F));
    });
  });
}
} // namespace itkcl::bench
