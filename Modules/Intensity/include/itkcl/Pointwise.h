#ifndef itkcl_Pointwise_h
#define itkcl_Pointwise_h

#include "itkcl/DeviceRun.h"
#include "itkcl/Operands.h"

namespace itkcl
{
/** The formulas of ITK's filters. The function Apply in each one's kernel file lists its operands. */
enum class Formula : std::uint8_t
{
  Cast,
  Abs,
  Sqrt,
  Exp,
  Log,
  Add,
  Subtract,
  Multiply,
  Divide,
  Maximum,
  Minimum,
  And,
  Or,
  Not,
  Mask,
  Clamp,
  Threshold,
  ThresholdLabels,
  RescaleIntensity,
  IntensityWindowing,
  Sigmoid
};

/** An Operand that is still on the host. It refers to an image's pixels and an array's values. */
struct HostOperand
{
  HostOperand(const HostImage & pixels)
    : kind(Operand::Kind::Image)
    , image(pixels)
  {}

  HostOperand(const Scalar & number)
    : kind(Operand::Kind::Constant)
    , constant(number)
  {}

  /** For a pixel or a table. */
  template <typename T>
  HostOperand(Operand::Kind use, const T * values, unsigned int count)
    : kind(use)
    , image{ const_cast<T *>(values), ScalarTypeOf<T>(), { {}, { 1, 1, 1 } }, count }
  {}

  Operand::Kind kind;
  HostImage     image{};
  Scalar        constant{};
};

/** Generates the run's output, each pixel from the same pixel of the images among the operands. */
void
GeneratePointwise(DeviceRun & run, Formula formula, std::initializer_list<HostOperand> operands);

/** For a formula of the caller's own; see TransformOperands(). */
void
GeneratePointwise(DeviceRun & run, const Program & formula, const std::vector<HostOperand> & operands);

/** How many results lay outside the output's range, and became its ends. */
struct Clipped
{
  std::uint64_t below;
  std::uint64_t above;
};

/** Generates (input + shift) * scale. */
Clipped
GenerateShiftedAndScaled(DeviceRun & run, double shift, double scale);
} // namespace itkcl

#endif
