#ifndef itkcl_PrimitivePlan_h
#define itkcl_PrimitivePlan_h

#include "itkcl/Elements.h"

#include <optional>

namespace itkcl
{
/** The base of every plan: the program, launch shape and scratch memory of a primitive, for inputs of the types and
 * length of an example. The example's contents are not read. A plan serves one thread at a time. */
class PrimitivePlan
{
public:
  PrimitivePlan(const PrimitivePlan &) = delete;
  PrimitivePlan &
  operator=(const PrimitivePlan &) = delete;

protected:
  /** Throws Error if the example's arrays differ in length, or their buffers are too small. */
  PrimitivePlan(Queue & queue, const Elements & example);
  ~PrimitivePlan() = default;

  /** Throws unless `input` is like the example, and its buffers hold that many elements. */
  void
  Check(const Elements & input) const;

  Queue & m_Queue;
  Program m_Program;

private:
  struct Layout
  {
    explicit Layout(const Elements & elements);

    std::string
    Describe() const;

    std::uint64_t             count;
    ScalarType                values;
    std::optional<ScalarType> second;
  };

  Layout m_Layout;
};

/** The narrower of UInt32 and UInt64 that holds `count`. Kernels know it as INDEX. */
ScalarType
IndexTypeFor(std::uint64_t count);
} // namespace itkcl

#endif
