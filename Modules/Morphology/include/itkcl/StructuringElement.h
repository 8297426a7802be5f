#ifndef itkcl_StructuringElement_h
#define itkcl_StructuringElement_h

#include "itkcl/Region.h"

#include <vector>

namespace itkcl
{
/** A set of offsets from a pixel. */
class StructuringElement
{
public:
  /** `length` offsets in a row along x, starting at `first`. */
  struct Run
  {
    Extent       first;
    std::int64_t length;
  };

  /** `mask` says which offsets of the box of `radius` belong, with x varying fastest. Throws Unsupported if none does,
   * since ITK's filters disagree on what that means. */
  StructuringElement(const Extent & radius, const std::vector<bool> & mask);

  /** The whole box. */
  explicit StructuringElement(const Extent & radius);

  /** No offset is larger. */
  const Extent &
  GetRadius() const
  {
    return m_Radius;
  }

  /** They do not overlap. */
  const std::vector<Run> &
  GetRuns() const
  {
    return m_Runs;
  }

  /** Whether every offset within the radius belongs. */
  bool
  IsBox() const;

  /** Whether the offset zero belongs. */
  bool
  HasCenter() const;

  /** The element with each offset negated. */
  StructuringElement
  Reflected() const;

private:
  Extent           m_Radius;
  std::vector<Run> m_Runs;
};
} // namespace itkcl

#endif
