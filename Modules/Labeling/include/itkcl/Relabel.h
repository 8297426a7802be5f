#ifndef itkcl_Relabel_h
#define itkcl_Relabel_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** What Relabel() found. */
struct Relabeling
{
  std::size_t              originalCount; ///< Of the labels other than zero.
  std::vector<std::size_t> sizes;         ///< In pixels, of the new labels from 1 on.
};

/** Renumbers from 1 the labels that are not zero and have at least `minimumSize` pixels; the rest become zero. They
 * keep their order, except that `sortsBySize` puts the larger first. Labels that the output's type cannot hold wrap.
 *
 * The output has the input's region. Throws Unsupported unless the input holds integers.
 */
Relabeling
Relabel(Queue &             queue,
        const DeviceImage & input,
        const DeviceImage & output,
        std::uint64_t       minimumSize,
        bool                sortsBySize);
} // namespace itkcl

#endif
