#include "Parity.h"

#include "itkBSplineDecompositionImageFilter.h"
#include "itkcl/BSplineCoefficients.h"
#include "itkcl/Transfer.h"

namespace itkcl::test
{
namespace
{
template <typename TInput, typename TCoefficients>
void
ExpectItksBits(const Extent & size, unsigned int order, Pattern pattern)
{
  SCOPED_TRACE("order " + std::to_string(order) + ", size " + testing::PrintToString(size));
  Random     random(order);
  const auto input = MakeImage<TInput>({ { 3, -2, 0 }, size }, pattern, random);
  const auto oracle = itk::BSplineDecompositionImageFilter<TInput, TCoefficients>::New();
  oracle->SetInput(input);
  oracle->SetSplineOrder(order);
  oracle->Update();
  const HostImage expected = ViewOf(*oracle->GetOutput());

  const GuardedScope guarded;
  Queue &            queue = TheQueue();
  const DeviceImage  image = UploadImage(queue, ViewOf(*input));
  const DeviceImage  actual = BSplineCoefficients(queue, image, TInput::ImageDimension, order, expected.type);
  const auto         holds = [&](const DeviceImage & device, const HostImage & host) {
    return std::memcmp(queue.Read<char>(device.buffer, host.Bytes()).data(), host.pixels, host.Bytes()) == 0;
  };
  EXPECT_TRUE(holds(actual, expected));
  EXPECT_TRUE(holds(image, ViewOf(*input)));
}

TEST(BSplineCoefficients, EveryOrder)
{
  for (unsigned int order = 0; order <= 5; ++order)
  {
    ExpectItksBits<Floats3D, Doubles3D>({ 67, 33, 9 }, order, Pattern::Noise);
    ExpectItksBits<Floats3D, Doubles3D>({ 16, 5, 48 }, order, Pattern::Patches);
    ExpectItksBits<Doubles2D, Floats2D>({ 131, 49, 1 }, order, Pattern::Noise);
  }
  EXPECT_THROW(BSplineCoefficients(TheQueue(), {}, 3, 6, ScalarType::Float64), Unsupported);
}

TEST(BSplineCoefficients, EveryLengthAroundTheHorizons)
{
  for (std::int64_t length = 1; length <= 34; ++length)
  {
    ExpectItksBits<Floats3D, Doubles3D>({ length, 1, 35 - length }, 3, Pattern::Noise);
    ExpectItksBits<Floats3D, Doubles3D>({ 2, length, 1 }, 5, Pattern::Noise);
  }
  ExpectItksBits<Floats3D, Doubles3D>({ 1, 1, 1 }, 3, Pattern::Noise);
}

TEST(BSplineCoefficients, EachKindOfDevice)
{
  ForEachKindOfDevice([] { ExpectItksBits<Floats3D, Doubles3D>({ 37, 19, 5 }, 5, Pattern::Noise); });
}
} // namespace
} // namespace itkcl::test
