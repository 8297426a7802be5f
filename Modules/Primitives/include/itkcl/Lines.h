#ifndef itkcl_Lines_h
#define itkcl_Lines_h

#include "itkcl/Queue.h"

namespace itkcl
{
/** The lines of an image along one axis, for kernels in which a work-item walks along a line, a chunk at a time.
 * Each component of a pixel is on a line of its own. This is the twin of the struct in Lines.cl. */
struct Lines
{
  /** An image of four dimensions has several `volumes`, one after another along z. Axis 3 runs across them. */
  Lines(const Device & device, const DeviceImage & image, unsigned int axis, std::int64_t volumes = 1);

  /** Lines.cl and its macros, for an algorithm's own source to follow. */
  Program
  StartProgram(const Device & device, ScalarType input, ScalarType output) const;

  /** A work-item for each line, `copies` times over. */
  Grid
  GetGrid(const Device & device, std::uint64_t copies = 1) const;

  cl_long count;
  cl_long stride; ///< Between the samples of a line, in elements.
  cl_int  length;
  cl_int  chunks;      ///< Of a line. The last may be short.
  cl_long chunkLength; ///< Kernels know it as CHUNK.
};
} // namespace itkcl

#endif
