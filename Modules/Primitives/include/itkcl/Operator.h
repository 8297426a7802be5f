#ifndef itkcl_Operator_h
#define itkcl_Operator_h

#include "itkcl/Program.h"

namespace itkcl
{
/** An associative operator on one scalar type, which kernels know as OUTPUT, and the formula that makes its operands
 * from elements. That is static_cast unless Of() names another. Sources must outlive the plans that use them. */
class Operator
{
public:
  /** `source` defines `OUTPUT Neutral(void)` and `OUTPUT Operate(OUTPUT earlier, OUTPUT later)`. */
  Operator(ScalarType type, const KernelSource & source);
  Operator(ScalarType, KernelSource &&) = delete;

  /** Integers wrap. */
  static Operator
  Sum(ScalarType type);

  /** Integers wrap. */
  static Operator
  Product(ScalarType type);

  /** These skip a NaN. The neutral values are the ends of the type, which for floats are the infinities. */
  static Operator
  Minimum(ScalarType type);

  /** See Minimum(). */
  static Operator
  Maximum(ScalarType type);

  /** As for Transform(), `formula` defines the struct `Parameters` and `OUTPUT Apply(Element, Parameters)`. */
  Operator
  Of(const KernelSource & formula) const;
  Operator
  Of(KernelSource &&) const = delete;

  /** Of the operands and the result. */
  ScalarType
  GetType() const
  {
    return m_Type;
  }

  /** To follow Elements.cl. */
  Program
  GetProgram() const;

private:
  static Operator
  BuiltIn(ScalarType type, const char * macro);

  ScalarType           m_Type;
  Program              m_Operation;
  const KernelSource * m_Formula;
};
} // namespace itkcl

#endif
