#ifndef itkcl_WordDilation_h
#define itkcl_WordDilation_h

#include "itkcl/Queue.h"
#include "itkcl/StructuringElement.h"

namespace itkcl
{
/** How pixels are packed into words; see WordDilation.cl. */
struct WordFormat
{
  Program      definitions;
  std::int64_t pixels;
  std::int64_t bytes;
  Parameters   encoding;
};

/** Computes `region` of `output`, which may reach beyond the input, from the largest lane at the element's offsets.
 * A format may also read the pixel of `original` when it decodes a lane. All three images have one type. */
void
DilateWords(Queue &                    queue,
            const WordFormat &         format,
            const DeviceImage &        input,
            const DeviceImage &        original,
            const DeviceImage &        output,
            const Region &             region,
            const StructuringElement & element);
} // namespace itkcl

#endif
