#include "TestImages.h"

#include "itkcl/Channels.h"

#include <limits>

namespace itkcl::test
{
namespace
{
template <typename T>
T
RandomValue(Pattern pattern, Random & random)
{
  using Limits = std::numeric_limits<T>;
  if (pattern == Pattern::Extremes)
  {
    const T negativeInfinity = static_cast<T>(-Limits::infinity());
    return random.Pick<T>({ Limits::lowest(),
                            Limits::max(),
                            T{ 0 },
                            T{ 1 },
                            static_cast<T>(-0.0),
                            Limits::denorm_min(),
                            Limits::infinity(),
                            negativeInfinity });
  }
  const double lowest = std::max(static_cast<double>(Limits::lowest()) - 0.999, -1e6);
  const double highest = std::min(static_cast<double>(Limits::max()) + 0.999, 1e6);
  return static_cast<T>(random.Real(lowest, highest));
}

template <typename T>
void
FillAs(const HostImage & image, Pattern pattern, Random & random)
{
  auto * const   pixels = static_cast<T *>(image.pixels);
  const Region & whole = image.region;
  if (pattern == Pattern::Noise || pattern == Pattern::Extremes)
  {
    std::generate_n(pixels, whole.Count(), [&] { return RandomValue<T>(pattern, random); });
    return;
  }
  std::fill_n(pixels, whole.Count(), RandomValue<T>(pattern, random));
  for (int patches = pattern == Pattern::Patches ? 6 : 0; patches > 0; --patches)
  {
    Region patch = whole;
    for (unsigned int axis = 0; axis < AxisCount; ++axis)
    {
      patch.size[axis] = random.Integer(1, whole.size[axis]);
      patch.index[axis] += random.Integer(0, whole.size[axis] - patch.size[axis]);
    }
    const T value = RandomValue<T>(pattern, random);
    for (std::int64_t row = 0; row < patch.size[1] * patch.size[2]; ++row)
    {
      const Extent start{ patch.index[0], patch.index[1] + row % patch.size[1], patch.index[2] + row / patch.size[1] };
      std::fill_n(pixels + whole.BeginOf({ start, {} }), patch.size[0], value);
    }
  }
}
} // namespace

void
Fill(const HostImage & image, Pattern pattern, Random & random)
{
  // A pixel's components are filled as if they were neighbours in a row.
  const HostImage scalars = AsScalars(image);
  VisitType(image.type, [&](auto zero) { FillAs<decltype(zero)>(scalars, pattern, random); });
}

Region
RandomRegion(unsigned int dimension, std::int64_t mostPixels, Random & random)
{
  Region region{ {}, { 1, 1, 1 } };
  do
  {
    for (unsigned int axis = 0; axis < std::min(dimension, AxisCount); ++axis)
    {
      region.index[axis] = random.Flip() ? 0 : random.Integer(-1000, 1000);
      region.size[axis] = std::max<std::int64_t>(
        random.Pick<std::int64_t>({ 1, 4, 8, 16, 32, 64, 128, 240, 256, 512 }) + random.Integer(-1, 1), 1);
    }
  } while (Product(region.size) > mostPixels);
  return region;
}

template <unsigned int VDimension>
void
RandomizeGeometry(itk::ImageBase<VDimension> & image, Random & random)
{
  auto spacing = image.GetSpacing();
  auto origin = image.GetOrigin();
  for (unsigned int axis = 0; axis < VDimension; ++axis)
  {
    spacing[axis] = random.Pick<double>({ 0.5, 1, 3 });
    origin[axis] = random.Real(-1e6, 1e6);
  }
  const double angle = random.Flip() ? 0 : random.Real(0, 6);
  const double mirror = random.Flip() ? 1 : -1;
  auto         direction = image.GetDirection();
  direction(0, 0) = mirror * std::cos(angle);
  direction(1, 0) = mirror * std::sin(angle);
  direction(0, 1) = -std::sin(angle);
  direction(1, 1) = std::cos(angle);
  image.SetSpacing(spacing);
  image.SetOrigin(origin);
  image.SetDirection(direction);
}

template void
RandomizeGeometry(itk::ImageBase<2> &, Random &);
template void
RandomizeGeometry(itk::ImageBase<3> &, Random &);
template void
RandomizeGeometry(itk::ImageBase<4> &, Random &);
} // namespace itkcl::test
