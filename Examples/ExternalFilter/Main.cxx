// Runs the new filter beside ITK's, and fails unless the device gave the same pixels.
#include "CLNoiseImageFilter.h"

#include <random>

int
main()
{
  using Input = itk::Image<short, 3>;
  using Output = itk::Image<float, 3>;
  constexpr int count = 300 * 20 * 10;

  auto image = Input::New();
  image->SetRegions(Input::SizeType{ 300, 20, 10 });
  image->Allocate();
  std::generate_n(image->GetBufferPointer(), count, std::minstd_rand());

  const auto pixelsOf = [&](const auto & filter) {
    filter->SetInput(image);
    filter->SetRadius({ 2, 1, 1 });
    filter->Update();
    const float * const pixels = filter->GetOutput()->GetBufferPointer();
    return std::vector(pixels, pixels + count);
  };
  const auto ours = CLNoiseImageFilter<Input, Output>::New();
  const bool agrees = pixelsOf(ours) == pixelsOf(itk::NoiseImageFilter<Input, Output>::New());
  std::cout << (ours->RanOnDevice() ? "The device ran" : "ITK's code ran: " + ours->GetFallbackReason())
            << (agrees ? "; the pixels are ITK's.\n" : "; the pixels differ from ITK's.\n");
  return agrees && ours->RanOnDevice() ? EXIT_SUCCESS : EXIT_FAILURE;
}
