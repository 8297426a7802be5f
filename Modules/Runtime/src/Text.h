#ifndef itkcl_Text_h
#define itkcl_Text_h

#include <algorithm>
#include <cstdlib>
#include <string>

namespace itkcl
{
inline std::string
Trimmed(const std::string & text)
{
  constexpr const char * blanks = " \t\r\n";
  const std::size_t      first = text.find_first_not_of(blanks);
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

/** Of ASCII letters only, whatever the locale. */
inline std::string
LowerCase(std::string text)
{
  std::transform(text.begin(), text.end(), text.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c + 32 : c; });
  return text;
}

/** Empty if the variable is not set. */
inline std::string
ReadVariable(const char * name)
{
  const char * value = std::getenv(name);
  return value == nullptr ? "" : value;
}
} // namespace itkcl

#endif
