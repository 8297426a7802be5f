#include "LogFormat.h"

#include <array>
#include <cstdio>

namespace itkcl
{
namespace
{
template <typename T>
std::string
Print(const std::string & conversion, T value)
{
  std::array<char, 512> text{};
  std::snprintf(text.data(), text.size(), conversion.c_str(), value);
  return text.data();
}

/** `options` is '%' with any flags, width and precision. */
std::string
Convert(const std::string & options, char letter, const Scalar & value)
{
  const ScalarTraits & traits = TraitsOf(value.GetType());
  if (std::string_view(traits.isFloat ? "aAeEfFgG" : "diuoxX").find(letter) == std::string_view::npos)
  {
    throw Error(options + letter + " does not suit a value of type " + traits.name);
  }
  if (traits.isFloat)
  {
    return Print(options + letter, value.As<double>());
  }
  const bool isDecimal = letter == 'd' || letter == 'i';
  if (isDecimal && traits.isSigned)
  {
    return Print(options + "lld", value.As<long long>());
  }
  return Print(options + "ll" + (isDecimal ? 'u' : letter),
               value.As<unsigned long long>() & ~0ULL >> (64 - 8 * traits.bytes));
}

/** With enough digits to tell any two values of the type apart. */
std::string
ConvertExactly(const Scalar & value)
{
  const ScalarTraits & traits = TraitsOf(value.GetType());
  return traits.isFloat ? Convert(traits.bytes == 4 ? "%.9" : "%.17", 'g', value) : Convert("%", 'd', value);
}
} // namespace

std::string
FormatLogMessage(const std::string & format, const std::vector<Scalar> & values)
{
  std::string message;
  auto        value = values.begin();
  for (std::size_t at = 0; at < format.size(); ++at)
  {
    if (format[at] != '%' || format[at + 1] == '%')
    {
      message += format[at];
      at += format[at] == '%' ? 1 : 0;
      continue;
    }
    const std::size_t optionsEnd = format.find_first_not_of("+- #.0123456789", at + 1);
    const std::size_t letter = format.find_first_not_of("hl", optionsEnd);
    if (letter == std::string::npos || value == values.end())
    {
      throw Error("a conversion in \"" + format + "\" is cut short or has no value");
    }
    message += Convert(format.substr(at, optionsEnd - at), format[letter], *value++);
    at = letter;
  }
  for (; value != values.end(); ++value)
  {
    message += " " + ConvertExactly(*value);
  }
  return message;
}
} // namespace itkcl
