#ifndef itkcl_Scalar_h
#define itkcl_Scalar_h

#include "itkcl/Error.h"

#include <cstdint>
#include <cstring>
#include <type_traits>

namespace itkcl
{
/** A pixel or element type, as a run-time value. */
enum class ScalarType : std::uint8_t
{
  Int8,
  UInt8,
  Int16,
  UInt16,
  Int32,
  UInt32,
  Int64,
  UInt64,
  Float32,
  Float64
};

/** What is known of a ScalarType. The ends of the 64-bit integers are rounded. */
struct ScalarTraits
{
  const char * name;       ///< As users write it: "int16".
  const char * openCLName; ///< As kernels write it: "short".
  std::size_t  bytes;
  bool         isSigned;
  bool         isFloat;
  double       lowest;
  double       highest;
};

/** The reference lasts as long as the process. */
const ScalarTraits &
TraitsOf(ScalarType type);

/** Whether a ScalarType stands for T. */
template <typename T>
constexpr bool IsScalar = std::is_arithmetic_v<T> && !std::is_same_v<T, bool> && !std::is_same_v<T, long double>;

/** Throws Unsupported for other types, so that an adapter compiles for every pixel type that ITK's filter takes. */
template <typename T>
constexpr ScalarType
ScalarTypeOf()
{
  if constexpr (!IsScalar<T>)
  {
    throw Unsupported("the pixel type is not an 8 to 64-bit integer, float or double");
  }
  else if constexpr (std::is_floating_point_v<T>)
  {
    return sizeof(T) == 4 ? ScalarType::Float32 : ScalarType::Float64;
  }
  else
  {
    constexpr int log2Bytes = (sizeof(T) > 1) + (sizeof(T) > 2) + (sizeof(T) > 4);
    return static_cast<ScalarType>(2 * log2Bytes + std::is_unsigned_v<T>);
  }
}

/** Calls `visitor` with a zero of the C++ type that `type` stands for. */
template <typename TVisitor>
auto
VisitType(ScalarType type, const TVisitor & visitor)
{
  switch (type)
  {
    case ScalarType::Int8:
      return visitor(std::int8_t{});
    case ScalarType::UInt8:
      return visitor(std::uint8_t{});
    case ScalarType::Int16:
      return visitor(std::int16_t{});
    case ScalarType::UInt16:
      return visitor(std::uint16_t{});
    case ScalarType::Int32:
      return visitor(std::int32_t{});
    case ScalarType::UInt32:
      return visitor(std::uint32_t{});
    case ScalarType::Int64:
      return visitor(std::int64_t{});
    case ScalarType::UInt64:
      return visitor(std::uint64_t{});
    case ScalarType::Float32:
      return visitor(float{});
    case ScalarType::Float64:
      break;
  }
  return visitor(double{});
}

/** One value of any ScalarType, held exactly. */
class Scalar
{
public:
  Scalar() = default;

  /** Of T's own type. */
  template <typename T>
  explicit Scalar(const T & value)
    : Scalar(ScalarTypeOf<T>(), &value)
  {}

  /** Reads one value of `type` from memory, which need not be aligned. */
  Scalar(ScalarType type, const void * bytes)
    : m_Type(type)
  {
    std::memcpy(&m_Bits, bytes, TraitsOf(type).bytes);
  }

  /** UInt8 for a default Scalar, which is zero. */
  ScalarType
  GetType() const
  {
    return m_Type;
  }

  /** The value as it lies in memory. */
  const void *
  GetBytes() const
  {
    return &m_Bits;
  }

  /** The value, converted as by static_cast. */
  template <typename T>
  T
  As() const
  {
    return VisitType(m_Type, [this](auto value) {
      std::memcpy(&value, &m_Bits, sizeof(value));
      return static_cast<T>(value);
    });
  }

private:
  ScalarType    m_Type{ ScalarType::UInt8 };
  std::uint64_t m_Bits{};
};
} // namespace itkcl

#endif
