#ifndef itkcl_Expression_h
#define itkcl_Expression_h

#include "itkcl/Pointwise.h"

namespace itkcl
{
/** Whether `name` is an ASCII letter followed by letters, digits and underscores. */
bool
IsIdentifier(const std::string & name);

/** The formula of an expression in OpenCL C, in which the operands have these names. The compiler's messages call its
 * text "expression". */
KernelSource
FormulaOfExpression(const std::string & expression, const std::vector<std::string> & names);
} // namespace itkcl

#endif
