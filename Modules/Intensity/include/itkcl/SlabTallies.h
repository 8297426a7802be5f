#ifndef itkcl_SlabTallies_h
#define itkcl_SlabTallies_h

#include "itkcl/DeviceRun.h"

#include <map>

namespace itkcl
{
/** Counts that the kernels of a run add to, slab by slab. They are read at the end, so no slab waits for another. */
class SlabTallies
{
public:
  /** Each slab has `length` counts. */
  SlabTallies(DeviceRun & run, std::size_t length);

  /** Returns the slab's counts, as UInt64 zeros. Call it inside the operation. A run that is short of memory goes back
   * and cuts its slabs anew, so this forgets the counts of all slabs from this one on. */
  DeviceArray
  Start(const Region & slab);

  /** Waits for the sums over all slabs. */
  std::vector<std::uint64_t>
  ReadTotals() const;

private:
  DeviceRun &                                         m_Run;
  std::size_t                                         m_Length;
  std::map<std::uint64_t, std::pair<Queue *, Buffer>> m_ByPlaceInOutput;
};
} // namespace itkcl

#endif
