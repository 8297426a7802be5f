#include "itkcl/Scalar.h"

#include <array>
#include <limits>

namespace itkcl
{
namespace
{
template <typename T>
constexpr ScalarTraits
Describe(const char * name, const char * openCLName)
{
  return { name,
           openCLName,
           sizeof(T),
           std::is_signed_v<T>,
           std::is_floating_point_v<T>,
           static_cast<double>(std::numeric_limits<T>::lowest()),
           static_cast<double>(std::numeric_limits<T>::max()) };
}
} // namespace

const ScalarTraits &
TraitsOf(ScalarType type)
{
  static constexpr std::array traits{
    Describe<std::int8_t>("int8", "char"),    Describe<std::uint8_t>("uint8", "uchar"),
    Describe<std::int16_t>("int16", "short"), Describe<std::uint16_t>("uint16", "ushort"),
    Describe<std::int32_t>("int32", "int"),   Describe<std::uint32_t>("uint32", "uint"),
    Describe<std::int64_t>("int64", "long"),  Describe<std::uint64_t>("uint64", "ulong"),
    Describe<float>("float", "float"),        Describe<double>("double", "double")
  };
  return traits[static_cast<std::size_t>(type)];
}
} // namespace itkcl
