#ifndef itkcl_Operands_h
#define itkcl_Operands_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** What a formula gets for one of its parameters. */
struct Operand
{
  enum class Kind : std::uint8_t
  {
    Image,    ///< Its element at the output's place. A scalar image gives its pixel to each component of the output's.
    Constant, ///< The same number everywhere.
    Pixel,    ///< The array's element for the component that is being computed.
    Table,    ///< A `global const` pointer to the array.
    Tally     ///< A `local uint` pointer to count in, atomically. The counts are added to the array, of UInt64.
  };

  /** Of the kind Image. */
  Operand(const DeviceImage & image)
    : kind(Kind::Image)
    , array(image)
  {}

  /** Of the kind Constant. */
  Operand(const Scalar & number)
    : kind(Kind::Constant)
    , constant(number)
  {}

  /** A pixel, a table or a tally. */
  Operand(Kind use, const DeviceArray & values)
    : kind(use)
    , array(values)
  {}

  Kind        kind;
  DeviceArray array{};
  Scalar      constant{};
};

/** Transform() for a formula that is a plain function: `OUTPUT Apply(...)`, with a parameter for each operand.
 *
 * The formula knows their types as OPERAND0, OPERAND1 and so on. The images have the output's region, and at least one
 * has its components too; the type of the first such is also known as INPUT. At most one operand is a tally.
 */
void
TransformOperands(Queue &                      queue,
                  const Program &              formula,
                  const std::vector<Operand> & operands,
                  const DeviceImage &          output,
                  const Region &               slab);
} // namespace itkcl

#endif
