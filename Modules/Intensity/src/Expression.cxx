#include "itkcl/Expression.h"

#include <algorithm>

namespace itkcl
{
bool
IsIdentifier(const std::string & name)
{
  // std::isalpha() would depend on the locale.
  const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
  const auto mayFollow = [&](char c) { return isLetter(c) || (c >= '0' && c <= '9') || c == '_'; };
  return !name.empty() && isLetter(name.front()) && std::all_of(name.begin(), name.end(), mayFollow);
}

KernelSource
FormulaOfExpression(const std::string & expression, const std::vector<std::string> & names)
{
  std::string text = "INLINE OUTPUT Apply(";
  for (std::size_t i = 0; i < names.size(); ++i)
  {
    text += (i == 0 ? "const OPERAND" : ", const OPERAND") + std::to_string(i) + " " + names[i];
  }
  // The line break ends a comment that the expression may have.
  return { "operand names", text + ") {\n#line 1 \"expression\"\nreturn OUTPUT_FROM_REAL((" + expression + "\n)); }" };
}
} // namespace itkcl
