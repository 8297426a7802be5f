#include "Workloads.h"

#include "itkMultiThreaderBase.h"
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
/** What the contents of one size are derived from. */
struct Scene
{
  std::vector<float>        tissue;
  std::vector<std::uint8_t> mask;
  float                     mean{};
  float                     deviation{ 300 };
};

std::map<Extent, Scene> scenes;
bool                    mayUseDevice = true;

void
ForEachRow(const Extent & size, const std::function<void(std::int64_t)> & work)
{
  itk::MultiThreaderBase::New()->ParallelizeArray(0, size[1] * size[2], work, nullptr);
}

std::vector<float>
MakeNoise(const Extent & size, unsigned int seed)
{
  std::vector<float> noise(Product(size));
  ForEachRow(size, [&](std::int64_t row) {
    std::mt19937                    generator(2 * row + seed);
    std::normal_distribution<float> normal;
    std::generate_n(noise.begin() + row * size[0], size[0], [&] { return normal(generator); });
  });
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

const Scene &
SceneOf(Extent size)
{
  if (scenes.count(size) == 0)
  {
    size[2] = std::min(size[2], ReferenceSize[2]);
  }
  if (scenes.count(size) == 0)
  {
    const std::vector<float> smooth = mayUseDevice ? MakeSmooth(size) : MakeNoise(size, 0);
    Scene                    scene{ MakeNoise(size, 1), std::vector<std::uint8_t>(smooth.size()) };
    for (std::size_t i = 0; i < smooth.size(); ++i)
    {
      scene.tissue[i] = 300 * smooth[i] + 30 * scene.tissue[i];
      scene.mask[i] = smooth[i] > 1 ? 1 : 0;
    }
    scenes[size] = std::move(scene);
  }
  return scenes[size];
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

template <typename TValueAt>
std::vector<float>
Tabulate(std::int64_t width, const TValueAt & valueAt)
{
  std::vector<float> values(width);
  for (std::int64_t x = 0; x < width; ++x)
  {
    values[x] = static_cast<float>(valueAt(x));
  }
  return values;
}

/** One component of a row, of the contents up to Labels. The components come from rows far apart. */
std::vector<float>
RowOfScene(const Scene & scene, Content content, const Extent & size, std::int64_t row, std::int64_t component)
{
  const std::int64_t width = size[0];
  const auto         startOf = [&](std::int64_t y) { return (y + 37 * component) * width % scene.tissue.size(); };
  const float *      tissue = &scene.tissue[startOf(row)];
  const auto *       mask = &scene.mask[startOf(row)];
  const float *      near = &scene.tissue[startOf(row + 1)];
  const float *      far = &scene.tissue[startOf(row + 1 + size[1])];
  switch (content)
  {
    case Content::Tissue:
      return { tissue, tissue + width };
    case Content::Shifted:
      return Tabulate(
        width, [&](auto x) { return x + 2 < width ? (near[x + 1] + near[x + 2] + far[x + 1] + far[x + 2]) / 4 : 0; });
    case Content::Lowered:
      return Tabulate(width, [&](auto x) { return tissue[x] - 100; });
    case Content::Positive:
      return Tabulate(width, [&](auto x) { return std::abs(tissue[x]) + 100; });
    case Content::TwoModes:
      return Tabulate(width, [&](auto x) { return tissue[x] + 1000.0 * mask[x]; });
    default:
      return { mask, mask + width };
  }
}

/** The same, of the contents that need no scene. */
std::vector<float>
RowOfPattern(Content content, const Extent & size, std::int64_t row, std::int64_t component)
{
  static const std::vector<float> wave = Tabulate(1024, [](auto i) { return 3 * std::sin(i * (5 * M_PI / 512)); });
  const std::int64_t              y = row % size[1];
  const std::int64_t              z = row / size[1];
  const std::int64_t firstCube = (z / 4 * DivideRoundingUp(size[1], 4) + y / 4) * DivideRoundingUp(size[0], 4);
  const std::int64_t phase = component * (y + 30) + (2 - component) * z + (content == Content::Waves ? 0 : 50);
  switch (content)
  {
    case Content::Cubes:
      return Tabulate(size[0], [&](auto x) { return firstCube + x / 4; });
    case Content::Ones:
      return Tabulate(size[0], [](auto) { return 1; });
    case Content::Ramp:
      return Tabulate(size[0], [&](auto x) { return 1 + (row * size[0] + x) % 128; });
    default:
      return Tabulate(size[0], [&](auto x) { return wave[(x + phase) % wave.size()]; });
  }
}

/** Fits intensities into a byte if the type is unsigned, and else into the range of int16 if it is an integer. */
void
FitIntensities(std::vector<float> & values, const Scene & scene, ScalarType type)
{
  VisitType(type, [&](auto zero) {
    for (float & value : values)
    {
      if constexpr (std::is_unsigned_v<decltype(zero)>)
      {
        value = std::clamp((value - scene.mean) / (scene.deviation / 30) + 128, 0.0F, 255.0F);
      }
      else if constexpr (std::is_integral_v<decltype(zero)>)
      {
        value = std::clamp(value, -32768.0F, 32767.0F);
      }
    }
  });
}
} // namespace

void
FillWorkload(const HostImage & image, Content content)
{
  const Extent &      size = image.region.size;
  const Scene * const scene = content <= Content::Labels ? &SceneOf(size) : nullptr;
  ForEachRow(size, [&](std::int64_t row) {
    for (std::int64_t component = 0; component < image.components; ++component)
    {
      std::vector<float> values = scene != nullptr ? RowOfScene(*scene, content, size, row, component)
                                                   : RowOfPattern(content, size, row, component);
      if (scene != nullptr && content <= Content::TwoModes)
      {
        FitIntensities(values, *scene, image.type);
      }
      VisitType(image.type, [&](auto zero) {
        auto * const elements = static_cast<decltype(zero) *>(image.pixels) + row * size[0] * image.components;
        for (std::int64_t x = 0; x < size[0]; ++x)
        {
          elements[x * image.components + component] = static_cast<decltype(zero)>(values[x]);
        }
      });
    }
  });
  if (content == Content::Labels && mayUseDevice)
  {
    VisitType(image.type, [&](auto zero) { LabelInPlace(image, Scalar(zero)); });
  }
}

void
UseAsTissue(std::vector<float> pixels, const Extent & size)
{
  const auto   count = static_cast<double>(pixels.size());
  const double mean = std::accumulate(pixels.begin(), pixels.end(), 0.0) / count;
  const auto   addSquare = [=](double sum, double pixel) { return sum + (pixel - mean) * (pixel - mean); };
  const double deviation = std::sqrt(std::accumulate(pixels.begin(), pixels.end(), 0.0, addSquare) / count);
  if (!std::isfinite(deviation) || deviation == 0)
  {
    throw std::runtime_error("the image is constant, or has pixels that are not finite");
  }
  std::vector<std::uint8_t> mask(pixels.size());
  std::transform(pixels.begin(), pixels.end(), mask.begin(), [=](float pixel) { return pixel > mean + deviation; });
  scenes[size] = { std::move(pixels), std::move(mask), static_cast<float>(mean), static_cast<float>(deviation) };
}

void
KeepWorkloadsOffDevice()
{
  mayUseDevice = false;
}
} // namespace itkcl::bench
