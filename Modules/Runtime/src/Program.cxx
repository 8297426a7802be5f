#include "itkcl/Program.h"

#include "itkcl/kernels/KernelLog.h"
#include "itkcl/kernels/Prelude.h"

#include <array>
#include <sstream>

namespace itkcl
{
namespace
{
std::string
Macro(const std::string & name, const std::string & value)
{
  return "#define " + name + " " + value + "\n";
}

constexpr std::string_view FileStart = "#line 1 \"";

std::string
FileText(const KernelSource & source)
{
  return std::string(FileStart) + source.GetName() + "\"\n" + source.GetText() + "\n";
}

/** C++ leaves a cast out of range undefined. In practice narrow types keep the low bits of a wider integer; we do the
 * same, so that ITK's usual result stays, and saturate where processors disagree. */
std::string
FromReal(ScalarType type)
{
  const ScalarTraits & traits = TraitsOf(type);
  const std::string    name = traits.openCLName;
  if (traits.isFloat)
  {
    return "((" + name + ")(x))";
  }
  const std::string wide = traits.bytes < 4 ? "int" : (type == ScalarType::UInt32 ? "long" : name);
  return "((" + name + ")convert_" + wide + "_sat(x))";
}

std::string
TypeMacros(const std::string & name, ScalarType type)
{
  static constexpr std::array<std::array<const char *, 3>, 10> lowestHighestUnsigned{ {
    { "CHAR_MIN", "CHAR_MAX", "uchar" },
    { "0", "UCHAR_MAX", "uchar" },
    { "SHRT_MIN", "SHRT_MAX", "ushort" },
    { "0", "USHRT_MAX", "ushort" },
    { "INT_MIN", "INT_MAX", "uint" },
    { "0", "UINT_MAX", "uint" },
    { "LONG_MIN", "LONG_MAX", "ulong" },
    { "0", "ULONG_MAX", "ulong" },
    { "-FLT_MAX", "FLT_MAX", "uint" },
    { "-DBL_MAX", "DBL_MAX", "ulong" },
  } };
  const auto & [lowest, highest, unsignedName] = lowestHighestUnsigned[static_cast<std::size_t>(type)];
  const ScalarTraits & traits = TraitsOf(type);
  return Macro(name, traits.openCLName) + Macro(name + "_BYTES", std::to_string(traits.bytes)) +
         Macro(name + "_IS_SIGNED", traits.isSigned ? "1" : "0") +
         Macro(name + "_IS_FLOAT", traits.isFloat ? "1" : "0") +
         Macro(name + "_LOWEST", "((" + name + ")" + lowest + ")") +
         Macro(name + "_HIGHEST", "((" + name + ")" + highest + ")") + Macro(name + "_UNSIGNED", unsignedName) +
         Macro(name + "_MIN", traits.isFloat ? "fmin" : "min") + Macro(name + "_MAX", traits.isFloat ? "fmax" : "max") +
         Macro(name + "_FROM_REAL(x)", FromReal(type));
}
} // namespace

KernelSource::KernelSource(std::string name, std::string text)
  : m_Name(std::move(name))
  , m_Text(std::move(text))
  , m_Hash(std::hash<std::string>{}(m_Text))
{}

Program &
Program::Add(const KernelSource & source)
{
  m_Sources.push_back(&source);
  m_Key.append(std::to_string(source.GetHash())).append(";");
  return *this;
}

Program &
Program::Add(const Program & part)
{
  m_Sources.insert(m_Sources.end(), part.m_Sources.begin(), part.m_Sources.end());
  m_Numbers.insert(m_Numbers.end(), part.m_Numbers.begin(), part.m_Numbers.end());
  m_Types.insert(m_Types.end(), part.m_Types.begin(), part.m_Types.end());
  m_Key += part.m_Key;
  m_RequiresDouble = m_RequiresDouble || part.m_RequiresDouble;
  return *this;
}

Program &
Program::Define(const std::string & name, std::int64_t value)
{
  m_Numbers.emplace_back(name, value);
  m_Key.append(name).append("=").append(std::to_string(value)).append(";");
  return *this;
}

Program &
Program::DefineType(const std::string & name, ScalarType type)
{
  m_Types.emplace_back(name, type);
  m_Key.append(name).append("=").append(TraitsOf(type).name).append(";");
  return type == ScalarType::Float64 ? this->RequireDouble() : *this;
}

Program &
Program::RequireDouble()
{
  m_RequiresDouble = true;
  return *this;
}

std::string
Program::GetText() const
{
  std::string text = FileText(kernels::Prelude()) + FileText(kernels::KernelLog());
  for (const auto & [name, value] : m_Numbers)
  {
    text += Macro(name, std::to_string(value));
  }
  for (const auto & [name, type] : m_Types)
  {
    text += TypeMacros(name, type);
  }
  for (const KernelSource * source : m_Sources)
  {
    text += FileText(*source);
  }
  return text;
}

std::string
Program::Locate(std::size_t line) const
{
  std::istringstream text(this->GetText());
  std::string        file;
  std::size_t        lineInFile = 0;
  for (std::string content; line > 0 && std::getline(text, content); --line, ++lineInFile)
  {
    if (content.rfind(FileStart, 0) == 0)
    {
      file = content.substr(FileStart.size(), content.size() - FileStart.size() - 1);
      lineInFile = 0;
    }
  }
  return file + ":" + std::to_string(lineInFile - 1);
}

std::string
Program::GetName() const
{
  std::string names;
  for (const KernelSource * source : m_Sources)
  {
    names += (names.empty() ? "" : ", ") + source->GetName();
  }
  return names;
}
} // namespace itkcl
