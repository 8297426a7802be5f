#ifndef itkcl_Quantiles_h
#define itkcl_Quantiles_h

#include "itkcl/PrimitivePlan.h"

namespace itkcl
{
/** For each probability p, the element of rank floor(p (n - 1)) among the n that count, in Sort's order. A NaN does not
 * count, nor does an element where a second array differs from `maskValue`. If none counts, the result is NaN, or zero
 * for integers. It is exact, so the same on every device.
 *
 * Nothing is sorted or copied: the input is read once for each byte of its type, and each 32 probabilities.
 */
class QuantilesPlan : public PrimitivePlan
{
public:
  /** The probabilities lie in [0, 1], in any order. */
  QuantilesPlan(Queue &                     queue,
                const Elements &            example,
                const std::vector<double> & probabilities,
                const Scalar &              maskValue = {});

  /** Returns an array of the input's type, with a value for each probability. */
  DeviceArray
  Run(const Elements & input);

private:
  Scalar  m_MaskValue;
  cl_uint m_SearchCount;
  cl_uint m_BatchSize{};
  Grid    m_Grid{};
  Buffer  m_Searches;
  Buffer  m_Counts;
};

/** Makes a QuantilesPlan and runs it once. */
inline DeviceArray
Quantiles(Queue &                     queue,
          const Elements &            input,
          const std::vector<double> & probabilities,
          const Scalar &              maskValue = {})
{
  return QuantilesPlan(queue, input, probabilities, maskValue).Run(input);
}
} // namespace itkcl

#endif
