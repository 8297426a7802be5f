#include "itkcl/InterpolatorView.h"

#include "itkMultiThreaderBase.h"
#include "vnl/vnl_erf.h"

namespace itkcl
{
void
ApplyItkErrorFunction(std::vector<double> & numbers)
{
  constexpr std::size_t chunk = 1 << 15;
  const auto            applyToChunk = [&](itk::SizeValueType number) {
    // Where the grids are parallel, the same few arguments come again and again. Zero is its own result.
    constexpr int                                        slotBits = 10;
    std::array<std::pair<double, double>, 1 << slotBits> known{};
    for (std::size_t i = number * chunk; i < std::min(numbers.size(), (number + 1) * chunk); ++i)
    {
      std::uint64_t bits = 0;
      std::memcpy(&bits, &numbers[i], sizeof(bits));
      auto & [argument, value] = known[bits * 0x9E3779B97F4A7C15 >> (64 - slotBits)];
      if (argument != numbers[i])
      {
        argument = numbers[i];
        value = vnl_erf(argument);
      }
      numbers[i] = value;
    }
  };
  itk::MultiThreaderBase::New()->ParallelizeArray(0, DivideRoundingUp(numbers.size(), chunk), applyToChunk, nullptr);
}
} // namespace itkcl
