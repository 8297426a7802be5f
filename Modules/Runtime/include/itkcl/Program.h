#ifndef itkcl_Program_h
#define itkcl_Program_h

#include "itkcl/Scalar.h"

#include <string>
#include <vector>

namespace itkcl
{
/** One file of OpenCL C. The build embeds each `Name.cl` as `itkcl::kernels::Name()` in `itkcl/kernels/Name.h`. */
class KernelSource
{
public:
  /** `name` stands for the file in messages. */
  KernelSource(std::string name, std::string text);

  /** Such as "Median.cl". */
  const std::string &
  GetName() const
  {
    return m_Name;
  }

  /** The file's content. */
  const std::string &
  GetText() const
  {
    return m_Text;
  }

  /** Of the text. */
  std::size_t
  GetHash() const
  {
    return m_Hash;
  }

private:
  std::string m_Name;
  std::string m_Text;
  std::size_t m_Hash;
};

/** Names a variant of some kernels: Prelude.cl, then macros, then sources in the order given. Cheap to make at every
 * launch; a Queue compiles each variant once. Define only what changes the code, and pass values as arguments. */
class Program
{
public:
  /** `source` must outlive the launches of this program. */
  Program &
  Add(const KernelSource & source);
  Program &
  Add(KernelSource &&) = delete;

  /** Appends the macros and sources of `part`. */
  Program &
  Add(const Program & part);

  /** Defines a macro for all the sources, whenever they were added. */
  Program &
  Define(const std::string & name, std::int64_t value);

  /** Defines `name`, say NAME, as the OpenCL type, and with it NAME_BYTES, NAME_IS_SIGNED, NAME_IS_FLOAT, NAME_LOWEST,
   * NAME_HIGHEST, NAME_UNSIGNED (the unsigned integer of its size), NAME_MIN(a, b) and NAME_MAX(a, b), which skip a
   * NaN, and NAME_FROM_REAL(x), which is static_cast with a defined result out of range. */
  Program &
  DefineType(const std::string & name, ScalarType type);

  /** Makes a launch on a device without double throw Unsupported. Defining a type as double implies it. */
  Program &
  RequireDouble();

  /** See RequireDouble(). */
  bool
  RequiresDouble() const
  {
    return m_RequiresDouble;
  }

  /** Equal for two programs if their text is. */
  const std::string &
  GetKey() const
  {
    return m_Key;
  }

  /** The macros and sources, with `#line` directives so that a compiler's messages name the right file. */
  std::string
  GetText() const;

  /** "Name.cl:12" for a line of GetText(), counted from 1. */
  std::string
  Locate(std::size_t line) const;

  /** The files' names, for messages. */
  std::string
  GetName() const;

private:
  std::vector<const KernelSource *>                 m_Sources;
  std::vector<std::pair<std::string, std::int64_t>> m_Numbers;
  std::vector<std::pair<std::string, ScalarType>>   m_Types;
  std::string                                       m_Key;
  bool                                              m_RequiresDouble{};
};
} // namespace itkcl

#endif
