#ifndef itkcl_LogFormat_h
#define itkcl_LogFormat_h

#include "itkcl/Scalar.h"

#include <string>
#include <vector>

namespace itkcl
{
/** As printf, for numbers. Each value knows its type, so length modifiers are not needed, and %d suits any integer.
 * Values without a conversion follow the text. Throws Error for a conversion that has no value or does not suit it. */
std::string
FormatLogMessage(const std::string & format, const std::vector<Scalar> & values);
} // namespace itkcl

#endif
