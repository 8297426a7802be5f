#include "Devices.h"
#include "TestImages.h"

#include "itkcl/GrayscaleMorphology.h"
#include "itkcl/Transfer.h"

/** \file
 * Erosion and dilation against their definition, for the types that would take too long to compile in ITK's filters.
 */

namespace itkcl::test
{
namespace
{
template <typename TVisit>
void
ForEachIndex(const Region & region, const TVisit & visit)
{
  const auto & [index, size] = region;
  for (std::int64_t i = 0; i < Product(size); ++i)
  {
    visit(Extent{ index[0] + i % size[0], index[1] + i / size[0] % size[1], index[2] + i / size[0] / size[1] });
  }
}

/** The region to compute reaches beyond the input, as in an opening with a safe border. */
template <typename T>
void
ExpectDefinition(const Extent & size, const Extent & radius, double density, bool erodes, Random & random)
{
  const Region      box = Region{ {}, { 1, 1, 1 } }.Padded(radius);
  std::vector<bool> mask(box.Count());
  std::generate(mask.begin(), mask.end(), [&] { return random.Real(0, 1) < density; });
  mask.front() = true;

  const Region image{ { 3, -7, 2 }, size };
  const Region region = image.Padded({ std::min<std::int64_t>(radius[0], 1), std::min<std::int64_t>(radius[1], 2), 0 });
  std::vector<T>  pixels(image.Count());
  const HostImage input{ pixels.data(), ScalarTypeOf<T>(), image };
  Fill(input, box.Count() < 10 ? Pattern::Extremes : Pattern::Noise, random);
  const T boundary = pixels.back();

  std::vector<T> expected;
  ForEachIndex(region, [&](const Extent & center) {
    std::optional<T> best;
    std::size_t      offset = 0;
    ForEachIndex(Region{ center, { 1, 1, 1 } }.Padded(radius), [&](const Extent & index) {
      if (const Region pixel{ index, { 1, 1, 1 } }; mask[offset++])
      {
        const T value = image.Contains(pixel) ? pixels[image.BeginOf(pixel)] : boundary;
        best = erodes ? std::min(value, best.value_or(value)) : std::max(value, best.value_or(value));
      }
    });
    expected.push_back(best.value_or(boundary));
  });

  const GuardedScope guarded;
  Queue &            queue = TheQueue();
  const DeviceImage  output = AllocateImage(queue, input.type, region);
  (erodes ? GrayscaleErode
          : GrayscaleDilate)(queue, UploadImage(queue, input), output, region, { radius, mask }, Scalar(boundary));
  EXPECT_EQ(queue.Read<T>(output.buffer, output.count), expected)
    << TraitsOf(input.type).name << " at radius " << testing::PrintToString(radius) << ", density " << density;
}

template <typename T>
void
ExpectDefinitionInEachPlan()
{
  Random random(sizeof(T));
  for (const bool erodes : { false, true })
  {
    ExpectDefinition<T>({ 37, 9, 3 }, { 1, 1, 0 }, 0.3, erodes, random);
    ExpectDefinition<T>({ 19, 6, 5 }, { 5, 1, 2 }, 0.5, erodes, random);
    ExpectDefinition<T>({ 90, 4, 1 }, { 30, 4, 0 }, 0.97, erodes, random);
    ExpectDefinition<T>({ 9, 7, 6 }, { 1, 2, 2 }, 1, erodes, random);
    ExpectDefinition<T>({ 2, 150, 1 }, { 0, 58, 0 }, 1, erodes, random);
    ExpectDefinition<T>({ 2, 2, 20 }, { 0, 1, 60 }, 1, erodes, random);
  }
}

TEST(MorphologyOperation, FollowsTheDefinitionInEveryType)
{
  for (int type = 0; type <= static_cast<int>(ScalarType::Float64); ++type)
  {
    VisitType(static_cast<ScalarType>(type), [](auto zero) { ExpectDefinitionInEachPlan<decltype(zero)>(); });
  }
}

TEST(MorphologyOperation, EachKindOfDevice)
{
  ForEachKindOfDevice(ExpectDefinitionInEachPlan<std::int16_t>);
}

TEST(MorphologyOperation, LeavesOutNaN)
{
  std::vector<float> pixels{ 1, NAN, 2, -NAN, NAN, NAN, 3 };
  const Region       region{ {}, { 7, 1, 1 } };
  Queue &            queue = TheQueue();
  const DeviceImage  input = UploadImage(queue, { pixels.data(), ScalarType::Float32, region });
  const DeviceImage  output = AllocateImage(queue, input.type, region);
  GrayscaleDilate(queue, input, output, region, StructuringElement({ 1, 0, 0 }));
  EXPECT_EQ(queue.Read<float>(output.buffer, 7), (std::vector<float>{ 1, 2, 2, 2, -INFINITY, 3, 3 }));
  GrayscaleErode(queue, input, output, region, StructuringElement({ 1, 0, 0 }));
  EXPECT_EQ(queue.Read<float>(output.buffer, 7), (std::vector<float>{ 1, 1, 2, 2, INFINITY, 3, 3 }));
}
} // namespace
} // namespace itkcl::test
