#include "itkcl/Operator.h"

#include "itkcl/kernels/Cast.h"
#include "itkcl/kernels/Operator.h"

namespace itkcl
{
Operator::Operator(ScalarType type, const KernelSource & source)
  : m_Type(type)
  , m_Formula(&kernels::Cast())
{
  m_Operation.DefineType("OUTPUT", type).Add(source);
}

Operator
Operator::BuiltIn(ScalarType type, const char * macro)
{
  Operator result(type, kernels::Operator());
  result.m_Operation.Define(macro, 1);
  return result;
}

Operator
Operator::Sum(ScalarType type)
{
  return BuiltIn(type, "IS_SUM");
}

Operator
Operator::Product(ScalarType type)
{
  return BuiltIn(type, "IS_PRODUCT");
}

Operator
Operator::Minimum(ScalarType type)
{
  return BuiltIn(type, "IS_MINIMUM");
}

Operator
Operator::Maximum(ScalarType type)
{
  return BuiltIn(type, "IS_MAXIMUM");
}

Operator
Operator::Of(const KernelSource & formula) const
{
  Operator result = *this;
  result.m_Formula = &formula;
  return result;
}

Program
Operator::GetProgram() const
{
  return Program(m_Operation).Add(*m_Formula);
}
} // namespace itkcl
